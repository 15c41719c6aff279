import type { Command } from "commander";

const NOTATION = `
A clue is WORD:MARKS or WORD:MARKS:HINTS, as in crane:ryrgr.
  marks  g correct, y present, r absent. Also 2 1 0, 🟩🟨⬛, capitals, and b x . - for absent
  hints  s same sound, c same consonant row, v same vowel, - none
Or give the words, and a shared grid in quotes.
With --boards, a clue has a part for each, empty once it is solved: crane:ryrgr//rrrry.`;

function withGame(command: Command): Command {
  return command
    .option("--list <id>", "a built-in list, such as ja or en")
    .option("--guesses <file>", "allowed guesses: one word a line, or a JSON array")
    .option("--answers <file>", "possible answers (default: all the guesses)")
    .option("--encoding <name>", "the files' encoding, such as Shift_JIS (default: detected)")
    .option("--locale <tag>", "whose rules fold case in your own lists, such as tr")
    .option("--hard", "hard mode: every guess uses what is known")
    .option("--max-guesses <n>", "the guess limit (default: 6, or the list's own)");
}

function withChances(command: Command): Command {
  return withGame(command)
    .option("--weights <file>", "possible answers: a word and a positive number on each line")
    .option("--open", "with --list: any allowed word may be the answer, with built-in weights")
    .option("--hints", "the game gives kana hints");
}

function withLossCost(command: Command): Command {
  return withChances(command).option(
    "--loss-cost <guesses>",
    "with weights: what a lost game costs; Infinity avoids losses first (default: 100)",
  );
}

function withSearch(command: Command): Command {
  return withLossCost(command)
    .option("--boards <n>", "boards that every guess goes on, up to 8; each adds one to the limit")
    .option(
      "--strategy <name>",
      "letters, entropy or optimal (default: entropy; with boards, optimal)",
    )
    .option("--budget <seconds>", "stop with the best so far (default for optimal: 60)")
    .option("--threads <n>", "threads for optimal (default: every core)")
    .option("--json", "print the result as JSON");
}

export function solverCommands(program: Command): void {
  program
    .command("score")
    .description("mark a guess against an answer")
    .argument("<guess>")
    .argument("<answer>")
    .option("--hints", "give kana hints too")
    .option("--locale <tag>", "whose rules fold case, such as tr")
    .option("--json", "print {marks, hints?}")
    .action(async (guess, answer, options) =>
      (await import("../solver/score")).score(guess, answer, options),
    );

  withSearch(program.command("solve"))
    .description("suggest the next guess")
    .argument("[clues...]", "the guesses so far, with their marks")
    .option("--top <n>", "how many suggestions (default: 5)")
    .option("-p, --prompt [n]", "take clues one at a time, with n suggestions after each")
    .addHelpText("after", NOTATION)
    .action(async (clues, options) =>
      options.prompt === undefined
        ? (await import("../solver/solve")).solve(clues, options)
        : (await import("../solver/prompt")).solveByPrompt(clues, options),
    );

  withLossCost(program.command("review"))
    .description("give the skill and luck of each guess of a game")
    .argument("<guesses...>", "the game's guesses, in order")
    .option("--answer <word>", "the answer (default: the last guess)")
    .option("--json", "print {skill, luck, turns}")
    .action(async (guesses, options) =>
      (await import("../solver/review")).review(guesses, options),
    );

  withGame(program.command("play"))
    .description("play a practice game in the terminal (default list: en)")
    .option("--hints", "give kana hints (the default in Japanese)")
    .option("--no-hints", "Classic: three colours only")
    .action(async (options) => (await import("../solver/play")).play(options));

  withSearch(program.command("bench"))
    .description("play a strategy against every answer")
    .option("--start <word>", "the first guess (default: the strategy's choice)")
    .option(
      "--games <file>",
      "with --boards: a game's answers on each line (default: 200 seeded games)",
    )
    .option("--openers <n>", "how many first guesses optimal compares, or all (default: 20)")
    .option("--checkpoint <file>", "save that comparison as it goes, and resume it from the file")
    .option("--tree <file>", "write the strategy as a tree, which `tree check` reads")
    .option("--paths <file>", "write each answer's guesses, a line for each")
    .option("--report <file>", "write the summary and every game as JSON")
    .option("--config <file>", "take options from a JSON file; flags override it")
    .option("--peer <path>", "also time Alex Selby's solver, built at this path, on the same work")
    .action(async (options) => (await import("../solver/bench")).bench(options));

  const tree = program.command("tree").description("work with a strategy written as text");
  withChances(tree.command("check"))
    .description("check that a strategy is legal, finds every answer and never peeks")
    .argument("<file>", "a tree, or a line of guesses for each answer")
    .option("--json", "print {start, total, worst, losses}")
    .action(async (file, options) => (await import("../solver/tree")).checkTreeFile(file, options));
}
