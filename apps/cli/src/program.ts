import { Command } from "commander";
import { version } from "../package.json";
import { operatorCommands } from "./commands/operator";
import { solverCommands } from "./commands/solver";
import { wordsCommands } from "./commands/words";

/** Declares every command. Each loads its heavy parts only when it runs, to keep start-up short. */
export function createProgram(): Command {
  const program = new Command("itsumoji")
    .description("A daily word game in Japanese kana and English, and its solver")
    .version(version)
    .exitOverride();
  solverCommands(program);
  wordsCommands(program);
  operatorCommands(program);
  return program;
}
