export * from "./day";
export * from "./puzzle-dates";
export * from "./zone";
