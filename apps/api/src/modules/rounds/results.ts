import type { Platform } from "../../platform/platform";
import type { OpenRound } from "./access";
import { guessCost } from "./points";
import { explainWord } from "./prompts";
import { pageHeadOf } from "./round";
import { type Standing, shownStanding, standingsOf } from "./standings";

/**
 * The words that have been given out, with how each went. A player sees one only if they have
 * finished it. The host also sees those that they set, and those that nobody can play any more.
 */
async function wordsOf(platform: Platform, { round, you }: OpenRound, players: Standing[]) {
  const own = players.find(({ playerId }) => playerId === you.playerId)?.games ?? [];
  const isLive = round.mode === "live";
  const words = round.words.slice(0, isLive ? round.position : undefined).map(async (_, i) => {
    const position = i + 1;
    const isClosed = isLive ? position < round.position || !round.wordOpenedAt : !!round.endedAt;
    const isFinished = (own[i]?.status ?? "playing") !== "playing";
    const count = (status: string) => players.filter((it) => it.games[i]?.status === status).length;
    return {
      position,
      answer:
        isFinished || !you.plays || (you.isHost && isClosed)
          ? (await explainWord(platform, round, position)).info
          : null,
      skipped: round.skipped.includes(position),
      solved: count("won"),
      missed: count("lost"),
    };
  });
  return Promise.all(words);
}

export async function tableOf(platform: Platform, opened: OpenRound) {
  const standings = await standingsOf(platform, opened.round);
  return { ...standings, words: await wordsOf(platform, opened, standings.players) };
}

/** The standings. The host gets everyone's result on each word, and a player their own. */
export async function roundResults(platform: Platform, opened: OpenRound) {
  const { round, you } = opened;
  const { players, removed, newcomers, words } = await tableOf(platform, opened);
  const cellsOf = ({ games }: Standing) =>
    words.map((_, i) => {
      const game = games[i];
      return game ? { status: game.status, turns: game.turns, assisted: game.assisted } : null;
    });
  return {
    ...pageHeadOf(round, platform.clock.now()),
    isHost: you.isHost,
    guessCost: guessCost(round.words.length),
    words,
    players: players.map((standing) => ({
      ...shownStanding(standing, you.playerId),
      joinedLate: standing.joinedLate,
      closesAt: (you.isHost && standing.closesAt?.toISOString()) || null,
      results: you.isHost || standing.playerId === you.playerId ? cellsOf(standing) : null,
    })),
    removed: you.isHost ? removed : [],
    /** Those who joined after it was over, and can be given time for it. */
    newcomers: you.isHost ? newcomers : [],
  };
}
