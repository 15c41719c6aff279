export { type Compared, compareUpload, preview, type Upload } from "./compare";
export { importBodyBytes, importInput, readImport } from "./upload";
