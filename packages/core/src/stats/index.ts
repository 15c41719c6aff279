export * from "./baseline";
export * from "./precedence";
export * from "./read-baseline";
export * from "./streaks";
export * from "./tally";
export * from "./trend";
