export { type Colour, type Game, type Reply, type ResultRow, Wordle } from "./wordle";
export {
  type Playable,
  type SolveOptions,
  type SolveResult,
  WordleSolver,
  WordleSolver as default,
} from "./wordle-solver";
