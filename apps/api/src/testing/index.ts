export { refusalOf } from "./browser";
export { onPostgres } from "./database";
export { startSite, testSite } from "./site";
