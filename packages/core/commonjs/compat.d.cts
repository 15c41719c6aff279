import compat = require("../dist/compat.cjs");

declare const WordleSolver: typeof compat.WordleSolver & typeof compat;
type WordleSolver = compat.WordleSolver;
declare namespace WordleSolver {
  type Colour = compat.Colour;
  type Game = compat.Game;
  type Playable = compat.Playable;
  type Reply = compat.Reply;
  type ResultRow = compat.ResultRow;
  type SolveOptions = compat.SolveOptions;
  type SolveResult = compat.SolveResult;
  type Wordle = compat.Wordle;
  type WordleSolver = compat.WordleSolver;
}

export = WordleSolver;
