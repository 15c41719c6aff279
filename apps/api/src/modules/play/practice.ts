import { FOUR_BOARDS, puzzleShape, refuseGuess, replayBoards } from "@itsumoji/core/game";
import { givesHints, languages } from "@itsumoji/core/language";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { findOpenList, loadVersion } from "../lists";
import { notifyPlayer } from "../players";
import { type Board, boardOf } from "./board";
import { findOwnGame, notifyWatchers } from "./games";

interface Upload {
  readonly id: string;
  readonly list: string;
  readonly version: number;
  readonly answer: string;
  /** Of the other three of four boards. */
  readonly otherAnswers?: readonly string[];
  readonly guesses: readonly string[];
  readonly hard: boolean;
  readonly hints: boolean;
  readonly assisted: boolean;
  readonly finishedAt: string;
}

/** Replays a practice game that a browser finished, and stores it once. */
export async function uploadPractice(
  platform: Platform,
  playerId: string,
  upload: Upload,
): Promise<Board> {
  const { db, clock } = platform;
  const { id, list: listId, version, assisted } = upload;
  const list =
    (await findOpenList(platform, listId, playerId)) ?? refuse("NOT_FOUND", "no-such-list");
  const words = await loadVersion(platform, listId, version);
  const language = languages[words.language];
  const answer = language.normalize(upload.answer);
  const guesses = upload.guesses.map(language.normalize);
  const hints = upload.hints && givesHints(language.id);

  const otherAnswers = upload.otherAnswers?.map(language.normalize) ?? [];
  const answers = [answer, ...otherAnswers];
  const four = otherAnswers.length > 0 ? { maxGuesses: FOUR_BOARDS.maxGuesses } : undefined;
  const hard = upload.hard && !four;

  const isAnswer = (word: string, i: number) =>
    words.knows(word) && word.length === answer.length && answers.indexOf(word) === i;
  if (!answers.every(isAnswer)) refuse("BAD_REQUEST", "unknown-answer");
  const rules = {
    ...puzzleShape(words, answer.length),
    ...(four ?? { separators: words.separatorsOf(answer) }),
    hard,
    hints,
  };
  const { rows, status } = replayBoards(rules, answers, guesses);
  for (const [i, word] of guesses.entries()) {
    const refusal = refuseGuess(rules, rows.slice(0, i), word, words.allows);
    if (refusal) refuse("BAD_REQUEST", refusal.reason, { ...refusal, turn: i + 1 });
  }
  if (status === "playing") refuse("BAD_REQUEST", "unfinished");

  // A device's clock may be wrong, but the game was played between these two.
  const now = clock.now();
  const claimed = Math.max(Date.parse(upload.finishedAt), Date.parse(list.firstDay));
  const finishedAt = new Date(Math.min(claimed, now.getTime()));
  const { count } = await db.game.createMany({
    data: {
      id,
      playerId,
      kind: four ? "four" : "practice",
      ...four,
      listId,
      version,
      answer,
      otherAnswers,
      hard,
      hints,
      assisted,
      guesses,
      turns: guesses.length,
      status,
      createdAt: now,
      startedAt: finishedAt,
      finishedAt,
    },
    skipDuplicates: true,
  });
  const own = await findOwnGame(platform, playerId, id);
  if (count > 0) {
    notifyPlayer(platform, playerId, "games");
    notifyWatchers(platform, own.game);
  }
  return boardOf(own, now);
}
