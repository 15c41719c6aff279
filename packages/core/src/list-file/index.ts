export { LIST_FILE_LIMITS } from "./limits";
export { readWeightList, type WeightsProblem } from "./read-weight-list";
export { type ListProblem, readWordList } from "./read-word-list";
