// The words of a new round that come from what the group has played, and so may be of earlier lists.
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { isOwnList, type OpenGroup, weakWords } from "../groups";
import { openOwnRound } from "./access";
import { openAnswers } from "./choose-words";
import { tableOf } from "./results";
import { type RoundWord, wordAt } from "./round";

export interface EarlierChoice {
  /** Takes the words that were missed in this round of the group. */
  readonly missedIn?: string;
  /** Takes the words of this round, which may be of another group that the caller runs. */
  readonly copyOf?: string;
  /** Takes the words that most pupils missed at their latest try. */
  readonly weak?: boolean;
}

async function metWords(platform: Platform, group: OpenGroup, { missedIn, copyOf }: EarlierChoice) {
  const roundId = missedIn ?? copyOf;
  if (!roundId) return weakWords(platform, group);
  const opened = await openOwnRound(platform, { roundId, playerId: group.viewerId });
  const { round, you } = opened;
  if (missedIn) {
    if (round.groupId !== group.id) refuse("NOT_FOUND", "no-such-round");
    const { words } = await tableOf(platform, opened);
    return words.flatMap((it) => (it.answer && it.missed > 0 ? wordAt(round, it.position) : []));
  }
  // A host who plays would learn the words from the copy.
  if (you.plays && !round.endedAt) refuse("CONFLICT", "still-playing");
  const list = await platform.db.list.findUnique({ where: { id: round.listId } });
  if (list && isOwnList(list) && !group.isClass) refuse("BAD_REQUEST", "not-a-class");
  return round.words.map((_, i) => wordAt(round, i + 1));
}

/**
 * Each word as its list now has it, and those that are left out since their list no longer does.
 * Null if the choice is not one of these.
 */
export async function earlierWords(platform: Platform, group: OpenGroup, choice: EarlierChoice) {
  if (!choice.missedIn && !choice.copyOf && !choice.weak) return null;
  const met = await metWords(platform, group, choice);
  const lists = await platform.db.list.findMany({
    where: { id: { in: met.map(({ listId }) => listId) } },
    select: { id: true, version: true, language: true },
  });
  const current = new Map<string, (typeof lists)[number] & { answers: Set<string> }>();
  for (const list of lists)
    current.set(list.id, { ...list, answers: await openAnswers(platform, list) });
  const words: RoundWord[] = [];
  const leftOut: string[] = [];
  let language: string | undefined;
  for (const { word, listId } of met) {
    const list = current.get(listId);
    if (!list?.answers.has(word)) leftOut.push(word);
    else {
      // A round has one language.
      language ??= list.language;
      if (list.language === language) words.push({ word, listId, version: list.version });
    }
  }
  return { words, leftOut };
}
