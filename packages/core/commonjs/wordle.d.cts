import wordle = require("../dist/wordle.cjs");

declare const Wordle: typeof wordle.Wordle & typeof wordle;
type Wordle = wordle.Wordle;
declare namespace Wordle {
  type Colour = wordle.Colour;
  type Game = wordle.Game;
  type Reply = wordle.Reply;
  type ResultRow = wordle.ResultRow;
  type Wordle = wordle.Wordle;
}

export = Wordle;
