import { givesHints } from "@itsumoji/core/language";
import { gatherInserts } from "../../platform/database/gather";
import { type Platform, perPlatform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { loadVersion } from "../lists";
import { type Board, boardOf, findOwnGame, insertGames, type NewGame } from "../play";
import { notifyGroup } from "../players";
import { type OpenRound, reopen } from "./access";
import { explainWord } from "./prompts";
import { isWaiting, pageHeadOf, phaseOf, type Round, wordAt, wordDeadline } from "./round";
import { shownStanding, standingsOf } from "./standings";

/** How many of the best a player is shown between words. */
const LEADERS = 5;

/** A whole class begins a word at the same moment. */
const insertRoundGame = perPlatform((platform) =>
  gatherInserts(platform.database.connections, (games: NewGame[]) =>
    insertGames(platform, "round", games),
  ),
);

interface RoundBoard extends Board {
  /** Empty where the word has none. */
  readonly prompt: string;
  /** Which of the round's words it is, from 1. */
  readonly position: number;
  /** When its time runs out. Null with no time limit. */
  readonly closesAt: string | null;
}

async function roundBoard(
  platform: Platform,
  { round, you }: OpenRound,
  id: string,
  position: number,
) {
  const own = await findOwnGame(platform, you.playerId, id);
  const board: RoundBoard = {
    ...boardOf(own, platform.clock.now()),
    prompt: (await explainWord(platform, round, position)).prompt,
    position,
    closesAt: round.seconds === null ? null : (own.game.closesAt?.toISOString() ?? null),
  };
  return board;
}

/** Undefined if the round or the player's games have changed since they were read. */
async function beginWord(platform: Platform, opened: OpenRound, position: number) {
  const { round, you } = opened;
  // In a live round everybody's time runs from the same moment.
  const createdAt = round.wordOpenedAt ?? platform.clock.now();
  const { word: answer, listId, version } = wordAt(round, position);
  const id = await insertRoundGame(platform)({
    roundId: round.id,
    playerId: you.playerId,
    position,
    listId,
    version,
    answer,
    isExtended: you.closesAt?.getTime() === round.closesAt.getTime(),
    maxGuesses: round.maxGuesses,
    hard: false,
    hints: givesHints(round.language),
    createdAt,
    closesAt: wordDeadline(round, createdAt) ?? round.closesAt,
  });
  return id ? roundBoard(platform, opened, id, position) : undefined;
}

/** Shows the host that a member is there. */
async function enter(platform: Platform, { round, you }: OpenRound): Promise<void> {
  if (
    you.plays &&
    you.removed === null &&
    !round.endedAt &&
    !isWaiting(round, platform.clock.now())
  ) {
    const data = { roundId: round.id, memberId: you.memberId, takenAt: platform.clock.now() };
    await platform.db.seat.createMany({ data, skipDuplicates: true });
    notifyGroup(platform, round.groupId, "hosts");
    // So that the first word does not wait for this process to unpack the list.
    await loadVersion(platform, round.listId, round.version);
  }
}

/** The board that the player is at: a live round's present word, or else the last that they began. */
async function presentBoard(platform: Platform, opened: OpenRound) {
  const { round, you } = opened;
  const isBehind = you.reached < round.position;
  if (you.plays && isBehind && phaseOf(round, platform.clock.now()) === "word") {
    return beginWord(platform, opened, round.position);
  }
  return you.gameId && !isBehind ? roundBoard(platform, opened, you.gameId, you.reached) : null;
}

const NO_BOARD = {
  lobby: "round-not-started",
  waiting: "round-not-started",
  word: "word-closed",
  answer: "word-closed",
  open: "word-closed",
  ended: "round-over",
} as const;

/** The caller's current board. In an assigned round, a finished one gives way to the next word. */
export async function play(platform: Platform, opened: OpenRound): Promise<RoundBoard> {
  await enter(platform, opened);
  const { round, you } = opened;
  if (!you.plays) refuse("FORBIDDEN", "knows-the-words");
  let board = await presentBoard(platform, opened);
  if (
    phaseOf(round, platform.clock.now()) === "open" &&
    board?.status !== "playing" &&
    you.reached < round.words.length
  ) {
    board = await beginWord(platform, opened, you.reached + 1);
    notifyGroup(platform, round.groupId, "hosts");
  }
  if (board === undefined) return play(platform, await reopen(platform, opened));
  return board ?? refuse("CONFLICT", NO_BOARD[phaseOf(round, platform.clock.now())]);
}

async function placeIn(platform: Platform, round: Round, playerId: string) {
  const present = (await standingsOf(platform, round)).players.filter((it) => it.present);
  const own = present.find((it) => it.playerId === playerId);
  return {
    players: present.length,
    own: own ? shownStanding(own, playerId) : null,
    leaders: present.slice(0, LEADERS).map((it) => shownStanding(it, playerId)),
  };
}

async function viewOf(platform: Platform, { round, you }: OpenRound, board: RoundBoard | null) {
  const head = pageHeadOf(round, platform.clock.now());
  return {
    ...head,
    you: { nickname: you.nickname, isHost: you.isHost, plays: you.plays },
    flashCards: round.flashCards,
    board,
    standings: head.phase === "answer" ? await placeIn(platform, round, you.playerId) : null,
    now: platform.clock.now().toISOString(),
  };
}

/** All that a player's page shows, in one call, since a whole class makes it at each step. */
export async function attend(platform: Platform, opened: OpenRound): ReturnType<typeof viewOf> {
  await enter(platform, opened);
  const board = await presentBoard(platform, opened);
  return board === undefined
    ? attend(platform, await reopen(platform, opened))
    : viewOf(platform, opened, board);
}

/**
 * The words of an assigned round, to study before the first is begun. They are sorted, so that
 * their order tells nothing.
 */
export async function flashCards(platform: Platform, { round, you }: OpenRound) {
  if (!round.flashCards || (you.reached > 0 && !round.endedAt)) {
    refuse("FORBIDDEN", "no-flash-cards");
  }
  if (you.plays && isWaiting(round, platform.clock.now())) refuse("CONFLICT", "round-not-started");
  const explained = await Promise.all(
    round.words.map((_, i) => explainWord(platform, round, i + 1)),
  );
  const cards = explained.map(({ info, prompt }) => ({ ...info, prompt }));
  return cards.sort((a, b) => (a.word < b.word ? -1 : 1));
}
