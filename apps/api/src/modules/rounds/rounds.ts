import type { Locale } from "@itsumoji/core/site";
import type { Round } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { type Caller as GroupCaller, lockGroup, openGroup, openOwnGroup } from "../groups";
import { loadVersion } from "../lists";
import { notifyGroup } from "../players";
import { type Caller, openOwnRound } from "./access";
import { type Choice, chooseWords } from "./choose-words";
import { currentRound, ending, stepRound, watchDeadline } from "./clock";
import { promptOf } from "./prompts";
import { ROUND_QUOTAS } from "./quotas";
import { missedIn } from "./results";
import { headOf } from "./round";

const DAY_MS = 86_400_000;
/** How long a round stays open if it is given no closing time. */
const USUAL_DAYS = { live: 1, assigned: 7 };

interface NewRound extends Choice, Pick<Round, "mode" | "prompt"> {
  /** Of a prompt that is a definition. */
  readonly promptLocale: Locale;
  /** Takes the words that were missed in this round of the group. */
  readonly missedIn?: string | undefined;
  readonly maxGuesses?: number | undefined;
  readonly seconds?: number | undefined;
  readonly closesAt?: string | undefined;
  readonly flashCards: boolean;
}

function closingTime(now: Date, { mode, closesAt }: NewRound): Date {
  const wait = closesAt ? Date.parse(closesAt) - now.getTime() : USUAL_DAYS[mode] * DAY_MS;
  const { days } = ROUND_QUOTAS;
  if (wait <= 0 || wait > days * DAY_MS) refuse("BAD_REQUEST", "bad-closing-time", { days });
  return new Date(now.getTime() + wait);
}

export async function createRound(platform: Platform, caller: GroupCaller, input: NewRound) {
  const group = await openOwnGroup(platform, caller);
  const { id: groupId, ownerId } = group;
  const { mode, prompt, maxGuesses, seconds } = input;
  const createdAt = platform.clock.now();
  const closesAt = closingTime(createdAt, input);

  const earlier = input.missedIn
    ? await missedIn(platform, { roundId: input.missedIn, playerId: ownerId }, groupId)
    : undefined;
  // The group may have taken up another list since that round.
  const { id: listId, version } =
    earlier && earlier.list.id !== group.listId ? earlier.list : group.list;
  if (listId === group.listId && group.list.retiredAt) refuse("NOT_FOUND", "no-such-list");
  const list = await loadVersion(platform, listId, version);
  const promptFor = (word: string) => promptOf(list, word, prompt, input.promptLocale);
  const hasPrompt = (word: string) => prompt === "none" || promptFor(word) !== "";
  const choice = earlier ? { among: earlier.words, count: earlier.words.length } : input;
  const words = await chooseWords(platform, group, list, choice, hasPrompt);
  const setterId = group.isClass || input.words ? ownerId : null;

  const prompts = words.map(promptFor);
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
        words,
        prompts,
        promptLocale: input.promptLocale,
        maxGuesses,
        seconds,
        // A host who plays must not see the words either.
        flashCards: input.flashCards && mode === "assigned" && setterId !== null,
        setterId,
        createdAt,
        closesAt,
      },
    });
    await watchDeadline(platform, tx, round);
    return round;
  };
  const { id: roundId } = await platform.db.$transaction(write);
  notifyGroup(platform, groupId);
  return { roundId };
}

/** A group's rounds, newest first, each with how many of its words the caller has finished. */
export async function groupsRounds(platform: Platform, caller: GroupCaller) {
  const { db, clock } = platform;
  const { id: groupId, viewerId: playerId } = await openGroup(platform, caller);
  const overdue = { groupId, endedAt: null, closesAt: { lte: clock.now() } };
  for (const { id } of await db.round.findMany({ where: overdue, select: { id: true } })) {
    await currentRound(platform, id);
  }
  const rounds = await db.round.findMany({
    where: { groupId },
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
    ...headOf(round),
    plays: round.setterId !== playerId,
    finished: counts.get(round.id) ?? 0,
  }));
}

/** Its players keep their games. */
export async function deleteRound(platform: Platform, caller: Caller): Promise<void> {
  const { round } = await openOwnRound(platform, caller);
  await stepRound(platform, round.id, (_, now) => ending(now));
  await platform.db.round.deleteMany({ where: { id: round.id } });
  notifyGroup(platform, round.groupId);
}
