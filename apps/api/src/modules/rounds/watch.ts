import { markGuess, puzzleShape } from "@itsumoji/core/game";
import type { Platform } from "../../platform/platform";
import { loadVersion } from "../lists";
import type { OpenRound } from "./access";
import { pointsFor } from "./points";
import { explainWord } from "./prompts";
import { pageHeadOf, type Round, wordAt, wordDeadline } from "./round";
import { type Standing, shownStanding, standingsOf } from "./standings";

/** More boards than this could not be told apart on a screen. */
const BOARDS_SHOWN = 48;

async function presentWord(platform: Platform, round: Round, players: readonly Standing[]) {
  const index = round.position - 1;
  const answer = round.words[index];
  if (!answer || round.endedAt) return null;
  const { listId, version } = wordAt(round, round.position);
  const { info, prompt } = await explainWord(platform, round, round.position);
  const list = await loadVersion(platform, listId, version);
  const shape = puzzleShape(list, answer.length);
  const shown = players.toSorted((a, b) => a.arrival - b.arrival).slice(0, BOARDS_SHOWN);
  const stored = await platform.db.game.findMany({
    where: { id: { in: shown.flatMap((it) => it.games[index]?.id ?? []) } },
    select: { id: true, guesses: true },
  });
  const guessesOf = new Map(stored.map(({ id, guesses }) => [id, guesses]));
  const count = (status: string) =>
    players.filter((it) => it.games[index]?.status === status).length;
  return {
    prompt,
    length: shape.length,
    separators: list.separatorsOf(answer),
    maxGuesses: round.maxGuesses ?? shape.maxGuesses,
    closesAt: wordDeadline(round, round.wordOpenedAt)?.toISOString() ?? null,
    openedAt: round.wordOpenedAt?.toISOString() ?? null,
    answer: round.wordOpenedAt ? null : info,
    solved: count("won"),
    missed: count("lost"),
    boards: shown.map(({ id, nickname, games: { [index]: game } }) => ({
      id,
      nickname,
      status: game?.status ?? "playing",
      // A guess made since the standings were read waits for the next fetch, with its status.
      marks: (guessesOf.get(game?.id ?? "") ?? [])
        .slice(0, game?.turns)
        .map((word) => markGuess(word, answer)),
    })),
  };
}

/** What the host projects. It has nobody's letters, and a word's answer only once that is closed. */
export async function watchRound(platform: Platform, { round, you }: OpenRound) {
  const [{ players, removed }, group] = await Promise.all([
    standingsOf(platform, round),
    platform.db.group.findUnique({ where: { id: round.groupId }, select: { inviteCode: true } }),
  ]);
  const present = players.filter((it) => it.present);
  return {
    ...pageHeadOf(round, platform.clock.now()),
    inviteCode: group?.inviteCode ?? "",
    hostPlays: you.plays,
    players: present.map((standing) => {
      const game = standing.games[round.position - 1];
      const gained = game?.status === "won" ? pointsFor(game, round.words.length) : 0;
      return { ...shownStanding(standing, you.playerId), gained };
    }),
    removed,
    word: await presentWord(platform, round, present),
    now: platform.clock.now().toISOString(),
  };
}
