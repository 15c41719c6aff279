export { listVersion, lookUp, wordText } from "./words";
