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
  /** Of its list. */
  readonly newestVersion: number;
}

// A whole class asks at the same moment.
const storedRounds = perPlatform(({ sql }) =>
  lookUp(
    (ids) => sql<Round>`
      SELECT r.id, r."groupId", r."listId", r.version, r.mode::text, r.prompt::text, r.words,
        r.prompts, r."promptLocale", r."maxGuesses", r.seconds, r."flashCards", r."setterId", r."createdAt",
        r."closesAt", r."endedAt", r.position, r."wordOpenedAt", r.skipped,
        g.name AS "groupName", g."ownerId" AS "hostId", l.language, l.version AS "newestVersion"
      FROM "Round" r JOIN "Group" g ON g.id = r."groupId" JOIN "List" l ON l.id = r."listId"
      WHERE r.id = ANY(${ids})`,
    (round) => round.id,
  ),
);

export const findRound = (platform: Platform, id: string) => storedRounds(platform)(id);

/** An assigned round is `open` until it has `ended`. The others are a live one's. */
type Phase = "lobby" | "word" | "answer" | "open" | "ended";

export function phaseOf(round: RoundRow): Phase {
  if (round.endedAt) return "ended";
  if (round.mode === "assigned") return "open";
  if (round.position === 0) return "lobby";
  return round.wordOpenedAt ? "word" : "answer";
}

/** When a word that is given at this time runs out. Null if only the round's end limits it. */
export function wordDeadline(round: RoundRow, givenAt: Date | null): Date | null {
  if (!givenAt || round.seconds === null) return null;
  return new Date(Math.min(givenAt.getTime() + round.seconds * 1000, round.closesAt.getTime()));
}

/** What every member may know of a round. */
export function headOf(round: RoundRow) {
  const { id, groupId, mode, prompt, seconds, position } = round;
  return {
    id,
    groupId,
    mode,
    promptKind: prompt,
    seconds,
    position,
    phase: phaseOf(round),
    wordCount: round.words.length,
    createdAt: round.createdAt.toISOString(),
    closesAt: (round.endedAt ?? round.closesAt).toISOString(),
  };
}
