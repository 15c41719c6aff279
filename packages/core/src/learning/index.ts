export { BOOK_FILES } from "./book-files";
export * from "./plan";
export * from "./schedule";
