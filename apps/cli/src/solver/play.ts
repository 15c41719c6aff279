import { randomInt } from "node:crypto";
import { styleText } from "node:util";
import { createGame, knownLetters, type Mark, type Refusal, type Row } from "@itsumoji/core/game";
import { formatClue } from "@itsumoji/core/solver";
import { asWritten, foldWord, tilesOf } from "@itsumoji/core/tiles";
import { InputError } from "../input-error";
import { converse } from "./lines";
import { loadLists } from "./lists";
import type { GameOptions } from "./options";

const COLOURS = { correct: "bgGreen", present: "bgYellow", absent: "bgWhite" } as const;
const MARKS_HELP = "Marks: g correct, y elsewhere in the word, r absent.";
const HINTS_HELP = "Hints compare each kana with the answer's there: s sound, c row, v vowel.";

export async function play(options: GameOptions): Promise<void> {
  const lists = await loadLists(options, "en");
  const { locale, maxGuesses } = lists;
  const show = asWritten([lists.guesses, lists.answers], locale);
  const answer = lists.answers[randomInt(lists.answers.length)] as string;
  const { length } = tilesOf(foldWord(answer, locale));
  const { hard, hints = lists.language?.hint !== undefined } = options;
  const allowed = [...lists.guesses, ...lists.answers];
  const game = createGame({ answer, allowed, hard, hints, locale, maxGuesses });

  console.error(`Find the ${length}-letter word in ${maxGuesses} guesses. Ctrl-D gives up.`);
  console.error(hints ? `${MARKS_HELP}\n${HINTS_HELP} Romaji works too.` : MARKS_HELP);
  await converse(
    () => `${game.rows.length + 1}/${maxGuesses}> `,
    async (line) => {
      const reply = game.guess(line);
      if (!reply.ok) throw new InputError(explain(reply));
      console.log(drawLast(game.rows, show(reply.word)));
      return game.status === "playing" ? undefined : "done";
    },
  );
  const { rows, status } = game;
  console.log(
    status === "won" ? `\nYou won in ${rows.length}: ${answer}` : `\nThe word was ${answer}.`,
  );
  if (rows.length > 0) console.log(game.share());
}

function explain(refusal: Refusal): string {
  switch (refusal.reason) {
    case "game-over":
      return "the game is over";
    case "bad-letter":
      return `"${refusal.letter}" is not a letter here`;
    case "wrong-length":
      return `a guess needs ${refusal.length} letters`;
    case "unknown-word":
      return `"${refusal.word}" is not in the word list`;
    case "ambiguous-word":
      return `that may be ${refusal.choices.join(" or ")}: give it in kana`;
    case "hard-position":
      return `hard mode: letter ${refusal.position} must be "${refusal.letter}"`;
    case "hard-count":
      return `hard mode: the guess needs "${refusal.letter}"${refusal.count > 1 ? ` ${refusal.count} times` : ""}`;
  }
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
