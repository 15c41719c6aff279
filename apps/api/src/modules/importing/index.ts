export { importBodyBytes, importInput } from "../lists";
