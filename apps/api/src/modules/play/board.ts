import { addDays, type Day, puzzleNumber, startOfDay } from "@itsumoji/core/calendar";
import type { GameKind, Row, WordInfo } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { showsAnswer } from "@itsumoji/core/stats";
import { todayOf } from "../players";
import { answersOf, type OwnGame } from "./games";

/** A game as its player may see it. */
export interface Board {
  readonly id: string;
  readonly kind: GameKind;
  readonly list: {
    readonly id: string;
    readonly name: string;
    readonly language: LanguageId;
    readonly version: number;
  };
  /** Null, like `number`, in all but daily and archive games. */
  readonly day: Day | null;
  readonly number: number | null;
  readonly length: number;
  /** Only where the answer is a phrase: what stands fixed after each tile, or "". */
  readonly separators?: readonly string[];
  readonly maxGuesses: number;
  readonly hard: boolean;
  readonly hints: boolean;
  readonly assisted: boolean;
  /** False for a spare: a second game of one puzzle, which a merge brought. */
  readonly counts: boolean;
  readonly status: OwnGame["status"];
  /** With four boards, those of a board that received every guess. */
  readonly rows: readonly Row[];
  /** Only when a game of one board is won or lost. */
  readonly answer?: WordInfo;
  /** Only with four boards. Their answers come when the game is won or lost. */
  readonly boards?: readonly { readonly rows: readonly Row[]; readonly answer?: WordInfo }[];
  /** The player's date. */
  readonly today: Day;
  /** When the player's next daily begins, and the server's time, as ISO instants. */
  readonly next: { readonly at: string; readonly now: string };
}

export function boardOf({ game, words, rules, rows, boards, status }: OwnGame, now: Date): Board {
  const { language, length, maxGuesses, hard, hints, separators } = rules;
  const today = todayOf(game, now);
  const tomorrow = startOfDay(game.timeZone ?? "UTC", addDays(today, 1));
  const shown = answersOf(game).map((answer, i) => ({
    rows: boards[i]?.rows ?? [],
    ...(showsAnswer(status) && { answer: words.info(answer) }),
  }));
  return {
    id: game.id,
    kind: game.kind,
    list: { id: game.listId, name: game.listName, language, version: game.version },
    day: game.day,
    number: game.day === null ? null : puzzleNumber(game.firstDay, game.day),
    length,
    ...(separators && { separators }),
    maxGuesses,
    hard,
    hints,
    assisted: game.assisted,
    counts: game.counts === true,
    status,
    rows,
    ...(shown.length > 1 ? { boards: shown } : shown[0]),
    today,
    next: { at: tomorrow.toISOString(), now: now.toISOString() },
  };
}
