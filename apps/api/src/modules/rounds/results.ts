import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { loadCorrected } from "../lists";
import { type Caller, type OpenRound, openOwnRound, openRound } from "./access";
import { guessCost } from "./points";
import { headOf } from "./round";
import { type Standing, shownStanding, standingsOf } from "./standings";

/**
 * The words that have been given out, with how each went. A player sees one only if they have
 * finished it. The host also sees those that they set, and those that nobody can play any more.
 */
async function wordsOf(platform: Platform, { round, you }: OpenRound, players: Standing[]) {
  const { info } = await loadCorrected(platform, round.listId, round.version);
  const own = players.find(({ playerId }) => playerId === you.playerId)?.games ?? [];
  const isLive = round.mode === "live";
  return round.words.slice(0, isLive ? round.position : undefined).map((word, i) => {
    const position = i + 1;
    const isClosed = isLive ? position < round.position || !round.wordOpenedAt : !!round.endedAt;
    const isFinished = (own[i]?.status ?? "playing") !== "playing";
    const count = (status: string) => players.filter((it) => it.games[i]?.status === status).length;
    return {
      position,
      answer: isFinished || !you.plays || (you.isHost && isClosed) ? info(word) : null,
      skipped: round.skipped.includes(position),
      solved: count("won"),
      missed: count("lost"),
    };
  });
}

export async function tableOf(platform: Platform, opened: OpenRound) {
  const { players, removed } = await standingsOf(platform, opened.round);
  return { players, removed, words: await wordsOf(platform, opened, players) };
}

/** The standings. The host gets everyone's result on each word, and a player their own. */
export async function roundResults(platform: Platform, caller: Caller) {
  const opened = await openRound(platform, caller);
  const { round, you } = opened;
  const { players, removed, words } = await tableOf(platform, opened);
  const cellsOf = ({ games }: Standing) =>
    words.map((_, i) => {
      const game = games[i];
      return game ? { status: game.status, turns: game.turns, assisted: game.assisted } : null;
    });
  return {
    ...headOf(round),
    groupName: round.groupName,
    language: round.language,
    isHost: you.isHost,
    guessCost: guessCost(round.words.length),
    words,
    players: players.map((standing) => ({
      ...shownStanding(standing, you.playerId),
      results: you.isHost || standing.playerId === you.playerId ? cellsOf(standing) : null,
    })),
    removed: you.isHost ? removed : [],
  };
}

/** The words that anyone missed in one of a group's rounds, and the list that they are from. */
export async function missedIn(platform: Platform, caller: Caller, groupId: string) {
  const opened = await openOwnRound(platform, caller);
  const { listId, version } = opened.round;
  if (opened.round.groupId !== groupId) refuse("NOT_FOUND", "no-such-round");
  const { words } = await tableOf(platform, opened);
  return {
    list: { id: listId, version },
    words: words.flatMap(({ answer, missed }) => (answer && missed > 0 ? answer.word : [])),
  };
}
