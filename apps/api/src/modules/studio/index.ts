export { type Grant, grantAdmin } from "./admins";
export { importBodyBytes, importInput, readImport } from "./import/importing";
