export * from "./game";
export * from "./hard-mode";
export * from "./knowledge";
export * from "./list";
export * from "./marks";
export * from "./share";
