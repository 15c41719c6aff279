export * from "./adversary";
export * from "./four-boards";
export * from "./game";
export * from "./hard-mode";
export * from "./knowledge";
export * from "./list";
export * from "./marks";
export * from "./share";
