import { randomInt } from "node:crypto";
import { earliestToday } from "@itsumoji/core/calendar";
import { FOUR_BOARD_KINDS } from "@itsumoji/core/game";
import { intendedWords, languages } from "@itsumoji/core/language";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { isOwnList, type OpenGroup } from "../groups";
import { blockedWords, loadTags, loadVersion, playedAnswers, type Version } from "../lists";
import { ROUND_QUOTAS } from "./quotas";

export interface Choice {
  /** These, in this order. Otherwise `count` are drawn. */
  readonly words?: readonly string[];
  readonly count?: number;
  /** Draws from the words that have this tag. */
  readonly tag?: string;
  /** Takes the words that most members have missed. */
  readonly missed?: boolean;
}

const USUAL_COUNT = 5;

/** A version's answers, less those that are blocked. */
export async function openAnswers(platform: Platform, list: { id: string; version: number }) {
  const { answers: all } = await loadVersion(platform, list.id, list.version);
  const answers = new Set(all.map(({ word }) => word));
  for (const word of await blockedWords(platform.db, list.id)) answers.delete(word);
  return answers;
}

/**
 * Most missed first. Outside a class, a member's practice is their own, and a date that is still
 * today somewhere keeps its word.
 */
async function missedBy({ db, clock }: Platform, group: OpenGroup): Promise<string[]> {
  const { id: groupId, listId, isClass } = group;
  const [rounds, members] = await Promise.all([
    db.round.findMany({
      where: { groupId },
      select: {
        id: true,
        skipped: true,
        seats: { where: { removed: true }, select: { member: { select: { playerId: true } } } },
      },
    }),
    db.member.findMany({ where: { groupId, isTeacher: false }, select: { playerId: true } }),
  ]);
  const counted = rounds.map(({ id, skipped, seats }) => ({
    roundId: id,
    position: { notIn: skipped },
    playerId: { notIn: seats.map((seat) => seat.member.playerId) },
  }));
  const isOver = { day: { lt: earliestToday(clock.now()) } };
  const others = isOwnList(group.list)
    ? {}
    : isClass
      ? { OR: [isOver, { kind: "practice" as const }] }
      : isOver;
  const misses = await db.game.groupBy({
    by: ["answer", "playerId"],
    where: {
      status: "lost",
      kind: { notIn: [...FOUR_BOARD_KINDS] },
      playerId: { in: members.map(({ playerId }) => playerId) },
      OR: [...counted, { listId, roundId: null, ...others }],
    },
    orderBy: { _max: { finishedAt: "desc" } },
  });
  const players = new Map<string, number>();
  for (const { answer } of misses) players.set(answer, (players.get(answer) ?? 0) + 1);
  return [...players].sort((a, b) => b[1] - a[1]).map(([answer]) => answer);
}

/** Draws up to `count`, and one that is not wanted only when no other is left. */
export function draw<T>(pool: T[], count: number, isWanted = (_word: T) => true): T[] {
  const [wanted, others]: [T[], T[]] = [[], []];
  while (wanted.length < count && pool.length > 0) {
    const [word] = pool.splice(randomInt(pool.length), 1) as [T];
    (isWanted(word) ? wanted : others).push(word);
  }
  return [...wanted, ...others].slice(0, count);
}

export async function chooseWords(
  platform: Platform,
  group: OpenGroup,
  list: Version,
  { words, count = USUAL_COUNT, tag, missed }: Choice,
  hasPrompt: (word: string) => boolean,
): Promise<string[]> {
  const answers = await openAnswers(platform, list);
  const isAnswer = (word: string) => answers.has(word);
  if (words) {
    const read = words.map((typed) => {
      const [word] = intendedWords(languages[list.language], typed, isAnswer);
      if (isAnswer(word)) return word;
      const spelt = list.answers.find((it) => isAnswer(it.word) && it.spellings.includes(typed));
      return spelt?.word ?? refuse("BAD_REQUEST", "not-in-list", { word: typed });
    });
    return [...new Set(read)];
  }
  const tagged = tag
    ? ((await loadTags(platform, list.id, list.version)).get(tag) ?? [])
    : undefined;
  // Words at random are those of the units that the class is playing.
  const among = tagged ?? (missed ? answers : await playedAnswers(platform, group.list));
  const allowed = new Set([...among].filter(isAnswer));
  const pool = missed
    ? (await missedBy(platform, group)).filter((word) => allowed.has(word)).slice(0, count)
    : [...allowed];
  if (pool.length === 0) refuse("BAD_REQUEST", "no-words-to-choose");
  return draw(pool, count, hasPrompt);
}

/** What the owner can draw a round's words from. It names none of them. */
export async function wordChoices(platform: Platform, group: OpenGroup) {
  const { id, version, language } = group.list;
  const list = await loadVersion(platform, id, version);
  const answers = await openAnswers(platform, list);
  const countOf = (words: readonly string[]) => words.filter((word) => answers.has(word)).length;
  const tags = [...(await loadTags(platform, id, version))].filter(([tag]) => tag);
  return {
    list: { id, version, language },
    isClass: group.isClass,
    mostWords: ROUND_QUOTAS.words,
    maxGuesses: list.maxGuesses,
    words: answers.size,
    missed: countOf(await missedBy(platform, group)),
    tags: tags.map(([tag, words]) => ({ tag, count: countOf(words) })),
    hasSpellings:
      languages[language].hasSpellings &&
      list.answers.some(({ spellings }) => spellings.length > 0),
  };
}
