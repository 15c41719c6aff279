export { type Browser, refusalOf } from "./browser";
export { onPostgres } from "./database";
export { type Site, startSite, testSite } from "./site";
