export * from "./built-in-lists";
export * from "./locales";
export * from "./settings";
