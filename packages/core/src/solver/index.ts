export type * from "./api";
export type * from "./boards/api";
export { cluesOfBoards } from "./boards/clues";
export { MAX_BOARDS } from "./boards/position";
export { formatClue, parseClue, parseClues, parseGrid } from "./notation";
export { createSolver } from "./solver";
export { checkTree, type TreeRules, type TreeScore } from "./tree/check";
export { readTree, TreeError, type TreeLine, writeTree } from "./tree/layout";
