export * from "./baseline";
export * from "./outcome";
export * from "./precedence";
export * from "./read-baseline";
export * from "./streaks";
export * from "./tally";
export * from "./trend";
