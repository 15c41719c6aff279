import type { Locale } from "@itsumoji/core/site";
import type { Round } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { lockGroup, type OpenGroup, requireRunning } from "../groups";
import { loadVersion } from "../lists";
import { notifyGroup } from "../players";
import type { OpenRound } from "./access";
import { type Choice, chooseWords, draw } from "./choose-words";
import { currentRound, watchDeadline } from "./clock";
import { openingTimes, type Times } from "./deadlines";
import { type EarlierChoice, earlierWords } from "./earlier-words";
import { endRound } from "./hosting";
import { promptOf } from "./prompts";
import { ROUND_QUOTAS } from "./quotas";
import { extendedTo, headOf } from "./round";

/** As many as a pupil can review at one sitting. */
const WEAK_WORDS = 20;

interface NewRound extends Choice, EarlierChoice, Times, Pick<Round, "mode" | "prompt"> {
  /** Of a prompt that is a definition. */
  readonly promptLocale: Locale;
  readonly maxGuesses?: number;
  readonly seconds?: number;
  readonly flashCards: boolean;
}

/** A new round's words in the order of play, and any that it was asked for and cannot have. */
async function wordsFor(platform: Platform, group: OpenGroup, input: NewRound) {
  const earlier = await earlierWords(platform, group, input);
  if (earlier) {
    const { words, leftOut } = earlier;
    const most = input.weak ? (input.count ?? WEAK_WORDS) : words.length;
    return { words: input.copyOf ? words : draw(words.slice(0, most), most), leftOut };
  }
  const { id: listId, version, retiredAt } = group.list;
  if (group.awaitsWords) refuse("CONFLICT", "no-words-yet");
  if (retiredAt) refuse("NOT_FOUND", "no-such-list");
  const list = await loadVersion(platform, listId, version);
  const { prompt, promptLocale } = input;
  const hasPrompt = (word: string) =>
    prompt === "none" || !!promptOf(list, word, prompt, promptLocale);
  const words = await chooseWords(platform, group, list, input, hasPrompt);
  return { words: words.map((word) => ({ word, listId, version })), leftOut: [] };
}

export async function createRound(platform: Platform, group: OpenGroup, input: NewRound) {
  requireRunning(group);
  const groupId = group.id;
  const { mode, prompt, maxGuesses, seconds } = input;
  const createdAt = platform.clock.now();
  const times = openingTimes(createdAt, mode, input);
  const { words, leftOut } = await wordsFor(platform, group, input);
  const { listId, version } = words[0] ?? refuse("BAD_REQUEST", "no-words-to-choose", { leftOut });
  const mixed = words.some((word) => word.listId !== listId) ? words : [];
  const setterId = group.isClass || input.words || input.copyOf ? group.viewerId : null;
  const prompts: string[] = [];
  for (const it of words) {
    const list = await loadVersion(platform, it.listId, it.version);
    prompts.push(promptOf(list, it.word, prompt, input.promptLocale));
  }

  const write = async (tx: Tx) => {
    await lockGroup(tx, groupId);
    if ((await tx.round.count({ where: { groupId } })) >= ROUND_QUOTAS.rounds) {
      refuse("CONFLICT", "too-many-rounds", { limit: ROUND_QUOTAS.rounds });
    }
    const round = await tx.round.create({
      data: {
        groupId,
        listId,
        version,
        mode,
        prompt,
        words: words.map(({ word }) => word),
        wordLists: mixed.map((word) => word.listId),
        wordVersions: mixed.map((word) => word.version),
        prompts,
        promptLocale: input.promptLocale,
        maxGuesses,
        seconds,
        // A host who plays must not see the words either.
        flashCards: input.flashCards && mode === "assigned" && setterId !== null,
        setterId,
        createdAt,
        ...times,
      },
    });
    await watchDeadline(platform, tx, round);
    return round;
  };
  const { id: roundId } = await platform.db.$transaction(write);
  notifyGroup(platform, groupId);
  return { roundId, ...(leftOut.length > 0 && { leftOut }) };
}

/** What a round of earlier words would have, for the form that makes it. */
export async function previewRound(platform: Platform, group: OpenGroup, choice: EarlierChoice) {
  const earlier = await earlierWords(platform, group, choice);
  const id = choice.copyOf ?? choice.missedIn;
  const round = id ? await platform.db.round.findUnique({ where: { id } }) : null;
  return {
    count: earlier?.words.length ?? 0,
    leftOut: earlier?.leftOut ?? [],
    settings: round && {
      mode: round.mode,
      prompt: round.prompt,
      maxGuesses: round.maxGuesses,
      seconds: round.seconds ?? 0,
      ...(round.promptLocale && { promptLocale: round.promptLocale as Locale }),
    },
  };
}

/** A group's rounds, newest first, each with how many of its words the caller has finished. */
export async function groupsRounds(platform: Platform, group: OpenGroup) {
  const { db, clock } = platform;
  const { id: groupId, viewerId: playerId, isClass, isHost } = group;
  const now = clock.now();
  const overdue = { groupId, endedAt: null, closesAt: { lte: now } };
  for (const { id } of await db.round.findMany({ where: overdue, select: { id: true } })) {
    await currentRound(platform, id);
  }
  const rounds = await db.round.findMany({
    where: { groupId },
    include: { seats: { where: { member: { playerId } }, select: { closesAt: true } } },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
  });
  const finished = await db.game.groupBy({
    by: "roundId",
    where: {
      playerId,
      roundId: { in: rounds.map(({ id }) => id) },
      status: { not: "playing" },
      counts: true,
    },
    _count: true,
  });
  const counts = new Map(finished.map(({ roundId, _count }) => [roundId, _count]));
  return rounds.map((round) => ({
    ...headOf(extendedTo(round, round.seats[0]?.closesAt ?? null, now), now),
    plays: round.setterId !== playerId && !(isClass && isHost),
    finished: counts.get(round.id) ?? 0,
  }));
}

/** Its players keep their games. */
export async function deleteRound(platform: Platform, opened: OpenRound): Promise<void> {
  const { round } = opened;
  await endRound(platform, opened);
  await platform.db.round.deleteMany({ where: { id: round.id } });
  notifyGroup(platform, round.groupId);
}
