export * from "./definitions";
export * from "./glosses";
