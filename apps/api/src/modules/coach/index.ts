export { bySpelling, listVersion, lookUp, wordText } from "./words";
