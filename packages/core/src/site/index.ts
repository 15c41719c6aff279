export * from "./built-in-lists";
export * from "./codes";
export * from "./locales";
export * from "./reminders";
export * from "./settings";
