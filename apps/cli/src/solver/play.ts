import { randomInt } from "node:crypto";
import { styleText } from "node:util";
import {
  gameStatus,
  hardModeBreach,
  knownLetters,
  type Mark,
  type Row,
  scoreRow,
  shareGrid,
} from "@itsumoji/core/game";
import { formatClue } from "@itsumoji/core/solver";
import { asWritten, foldWord, tilesOf } from "@itsumoji/core/tiles";
import { InputError } from "../input-error";
import { converse } from "./lines";
import { loadLists, readWord } from "./lists";
import type { GameOptions } from "./options";

const COLOURS = { correct: "bgGreen", present: "bgYellow", absent: "bgWhite" } as const;
const MARKS_HELP = "Marks: g correct, y elsewhere in the word, r absent.";
const HINTS_HELP = "Hints compare each kana with the answer's there: s sound, c row, v vowel.";

export async function play(options: GameOptions): Promise<void> {
  const lists = await loadLists(options, "en");
  const fold = (word: string) => foldWord(word, lists.locale);
  const show = asWritten([lists.guesses, lists.answers], lists.locale);
  const answer = fold(lists.answers[randomInt(lists.answers.length)] as string);
  const { length } = tilesOf(answer);
  const allowed = new Set([...lists.guesses, ...lists.answers].map(fold));
  const hint = options.hints === false ? undefined : lists.language?.hint;
  const rows: Row[] = [];

  function check(word: string): void {
    if (tilesOf(word).length !== length) throw new InputError(`a guess needs ${length} letters`);
    if (!allowed.has(word)) throw new InputError(`"${word}" is not in the word list`);
    const breach = options.hard ? hardModeBreach(rows, word) : undefined;
    if (!breach) return;
    throw new InputError(
      breach.reason === "hard-position"
        ? `hard mode: letter ${breach.position} must be "${breach.letter}"`
        : `hard mode: the guess needs "${breach.letter}"${breach.count > 1 ? ` ${breach.count} times` : ""}`,
    );
  }

  console.error(`Find the ${length}-letter word in ${lists.maxGuesses} guesses. Ctrl-D gives up.`);
  console.error(hint ? `${MARKS_HELP}\n${HINTS_HELP} Romaji works too.` : MARKS_HELP);
  await converse(
    () => `${rows.length + 1}/${lists.maxGuesses}> `,
    async (line) => {
      const word = fold(readWord(lists, line));
      check(word);
      rows.push(scoreRow(word, answer, hint));
      console.log(drawLast(rows, show(word)));
      return gameStatus(lists, rows) === "playing" ? undefined : "done";
    },
  );
  const won = gameStatus(lists, rows) === "won";
  console.log(
    won ? `\nYou won in ${rows.length}: ${show(answer)}` : `\nThe word was ${show(answer)}.`,
  );
  if (rows.length > 0) console.log(shareGrid(rows));
}

/** The marks are written out too, so that none of them is colour alone. */
function drawLast(rows: readonly Row[], written: string): string {
  const row = rows.at(-1) as Row;
  const [, ...codes] = formatClue(row).split(":");
  const coloured = process.stdout.isTTY && process.stdout.hasColors();
  const tiles = tilesOf(written).map((letter, i) =>
    coloured ? styleText(["black", COLOURS[row.marks[i] as Mark]], ` ${letter} `) : letter,
  );
  const absent = [...knownLetters(rows)].flatMap(([key, mark]) => (mark === "absent" ? key : []));
  const ruledOut = absent.length > 0 ? `   not in it: ${absent.sort().join("")}` : "";
  return `${tiles.join("")}  ${codes.join("  ")}${ruledOut}`;
}
