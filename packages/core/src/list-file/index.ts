export { LIST_FILE_LIMITS } from "./limits";
export type { ListProblem, Quoted, WeightsProblem } from "./problems";
export { readWeightList } from "./read-weight-list";
export { readWordList } from "./read-word-list";
