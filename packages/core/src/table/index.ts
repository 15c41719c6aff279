// What the readers of word files and of the solver's files share.
export { separatedRows } from "./separated-rows";
export { isTotalLabel } from "./total";
