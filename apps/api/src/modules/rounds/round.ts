import type { LanguageId } from "@itsumoji/core/language";
import type { Round as RoundRow } from "../../generated/client";
import { lookUp } from "../../platform/database/gather";
import { type Platform, perPlatform } from "../../platform/platform";

/** It holds the words, so it is never sent as it is. */
export interface Round extends RoundRow {
  readonly groupName: string;
  /** The group's owner. */
  readonly hostId: string;
  readonly language: LanguageId;
  /** The newest version of each list that it has words from. */
  readonly newestVersions: ReadonlyMap<string, number>;
}

async function readRounds({ db }: Platform, ids: string[]): Promise<Round[]> {
  const rounds = await db.round.findMany({
    where: { id: { in: ids } },
    include: {
      group: { select: { name: true, ownerId: true } },
      list: { select: { id: true, version: true, language: true } },
    },
  });
  const otherIds = rounds.flatMap(({ wordLists }) => wordLists);
  const others =
    otherIds.length === 0
      ? []
      : await db.list.findMany({
          where: { id: { in: otherIds } },
          select: { id: true, version: true },
        });
  return rounds.map(({ group, list, ...round }) => ({
    ...round,
    groupName: group.name,
    hostId: group.ownerId,
    language: list.language as LanguageId,
    newestVersions: new Map([list, ...others].map(({ id, version }) => [id, version])),
  }));
}

// A whole class asks at the same moment.
const storedRounds = perPlatform((platform) =>
  lookUp(
    (ids) => readRounds(platform, ids),
    (round) => round.id,
  ),
);

export const findRound = (platform: Platform, id: string) => storedRounds(platform)(id);

/** A word, as one version of a list has it. */
export interface RoundWord {
  readonly word: string;
  readonly listId: string;
  readonly version: number;
}

/** A review may mix lists. The word of one that is gone for good is played on the round's own. */
export function wordAt(round: Round, position: number): RoundWord {
  const word = round.words[position - 1] ?? "";
  const [listId = "", version = 0] = [
    round.wordLists[position - 1],
    round.wordVersions[position - 1],
  ];
  return round.newestVersions.has(listId)
    ? { word, listId, version }
    : { word, listId: round.listId, version: round.version };
}

/** The round as it is for a member who may have been given more time. */
export const extendedTo = <R extends RoundRow>(round: R, closesAt: Date | null, now: Date): R =>
  closesAt && closesAt > now && closesAt > (round.endedAt ?? round.closesAt)
    ? { ...round, closesAt, endedAt: null }
    : round;

/** An assigned round is `waiting`, `open` and then `ended`. The others are a live one's. */
type Phase = "lobby" | "word" | "answer" | "waiting" | "open" | "ended";

/** One that opened as it was made stays open, even if the clock is set back. */
export const isWaiting = ({ mode, opensAt, createdAt }: RoundRow, now: Date) =>
  mode === "assigned" && opensAt !== null && opensAt > now && opensAt > createdAt;

export function phaseOf(round: RoundRow, now: Date): Phase {
  if (round.endedAt) return "ended";
  if (round.mode === "assigned") return isWaiting(round, now) ? "waiting" : "open";
  if (round.position === 0) return "lobby";
  return round.wordOpenedAt ? "word" : "answer";
}

/** When a word that is given at this time runs out. Null if only the round's end limits it. */
export function wordDeadline(round: RoundRow, givenAt: Date | null): Date | null {
  if (!givenAt || round.seconds === null) return null;
  return new Date(Math.min(givenAt.getTime() + round.seconds * 1000, round.closesAt.getTime()));
}

/** What every member may know of a round. */
export function headOf(round: RoundRow, now: Date) {
  const { id, groupId, mode, prompt, seconds, position } = round;
  return {
    id,
    groupId,
    mode,
    promptKind: prompt,
    seconds,
    position,
    phase: phaseOf(round, now),
    wordCount: round.words.length,
    createdAt: round.createdAt.toISOString(),
    opensAt: (round.opensAt ?? round.createdAt).toISOString(),
    closesAt: (round.endedAt ?? round.closesAt).toISOString(),
  };
}

/** The same, on the round's own pages. */
export function pageHeadOf(round: Round, now: Date) {
  return { ...headOf(round, now), groupName: round.groupName, language: round.language };
}
