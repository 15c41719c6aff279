export { LIST_FILE_LIMITS } from "./limits";
export { type ListProblem, readWordList } from "./read-word-list";
