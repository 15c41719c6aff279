export * from "./example";
export * from "./kanji";
export * from "./lesson";
