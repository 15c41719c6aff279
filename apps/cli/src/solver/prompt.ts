import { isWinning } from "@itsumoji/core/game";
import { type Clue, formatClue } from "@itsumoji/core/solver";
import { foldWord } from "@itsumoji/core/tiles";
import { InputError } from "../input-error";
import { converse } from "./lines";
import { loadLists, readClues } from "./lists";
import { readCount, readWork, refuseUnused } from "./options";
import { adviserFor, MAX_TOP, type SolveOptions } from "./solve";

const HELP = `Type each guess and its marks, as in "crane ryrgr": g correct, y present, r absent.
With several boards, put / between their marks, and nothing for one that is solved.
Kana hints may follow: s sound, c row, v vowel, - none. Also: undo, reset, quit.`;
/** Someone is waiting, and Ctrl-C ends the wait sooner still. */
const BUDGET = 10;

export async function solveByPrompt(
  typed: readonly string[],
  options: SolveOptions & { readonly prompt: string | true },
): Promise<void> {
  if (options.json) throw new InputError("-p is for people, and has no --json");
  if (options.prompt !== true)
    refuseUnused({ "--top": options.top }, "and -p N say the same: give one");
  const count = options.prompt === true ? options.top : options.prompt;
  const work = { ...readWork(options, BUDGET), top: readCount("-p", count, MAX_TOP) };
  const lists = await loadLists(options, "en");
  const { check, advise } = await adviserFor(lists, options);
  const fold = (word: string) => foldWord(word, lists.locale);
  const allowed = new Set([...lists.guesses, ...lists.answers].map(fold));
  let clues: readonly Clue[] = [];

  async function moveTo(next: readonly Clue[]): Promise<undefined> {
    await check(next);
    clues = next;
    console.log(`${(await advise(clues, work)).text}\n`);
  }

  async function respond(line: string): Promise<"done" | undefined> {
    const command = line.toLowerCase();
    if (["quit", "exit", "q"].includes(command)) return "done";
    if (["help", "?"].includes(command)) return void console.error(HELP);
    if (command === "reset") return moveTo([]);
    if (command === "undo") {
      const last = clues.at(-1);
      if (!last) throw new InputError("there is nothing to undo");
      console.error(`Took back ${formatClue(last)}.`);
      return moveTo(clues.slice(0, -1));
    }
    const [clue] = await readClues(lists, line.replace(/[\s:：]+/g, ":"));
    if (!clue) throw new InputError(HELP);
    const next = [...clues, clue];
    if ((clue.boards ?? [clue]).every((shown) => !shown || isWinning({ ...clue, ...shown }))) {
      await check(next);
      console.log(`Solved in ${next.length}: ${clue.word}`);
      return "done";
    }
    await moveTo(next);
    if (!allowed.has(fold(clue.word)))
      console.error(`"${clue.word}" is not in the list. A typo? Type undo.`);
  }

  console.error(`${HELP}\n`);
  await moveTo(await readClues(lists, typed.join("\n")));
  await converse(() => `guess ${clues.length + 1}> `, respond);
}
