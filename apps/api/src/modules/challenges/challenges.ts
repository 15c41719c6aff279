import { randomBytes } from "node:crypto";
import { markGuess, puzzleShape, refuseGuess, type WordInfo } from "@itsumoji/core/game";
import { givesHints, intendedWords, languages } from "@itsumoji/core/language";
import { givesAway } from "@itsumoji/core/nudge";
import { findWord, isOffensive } from "@itsumoji/words";
import { z } from "zod";
import { id } from "../../platform/inputs";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { nickname, shownText } from "../groups";
import { bySpelling, listId, loadVersion, openList, type Version } from "../lists";
import { startChallengeGame } from "../play";

/** What one player may have at a time. */
const MOST_CHALLENGES = 200;
/** The newest games that a maker is shown. All are counted. */
const MOST_GAMES = 100;

export const newChallenge = z.object({
  list: listId,
  word: z.string().max(64),
  clue: shownText(120).optional(),
  nickname: nickname.optional(),
});
type NewChallenge = z.infer<typeof newChallenge>;

const isBlocked = async ({ db }: Platform, listId: string, word: string) =>
  (await db.block.count({ where: { listId, word } })) > 0;

/** A curator may have given the word no kanji, or only some. */
function withAllSpellings({ language, info }: Version, word: string): WordInfo {
  const own = info(word);
  return { ...own, spellings: [...own.spellings, ...(findWord(language, word)?.spellings ?? [])] };
}

/** Reads a word as the game does: the list decides ambiguous romaji, and looks kanji up. */
async function readAnswer(
  platform: Platform,
  makerId: string,
  words: Version,
  input: NewChallenge,
) {
  const { list, word: typed } = input;
  const isKanji = /\p{sc=Han}/u.test(typed);
  const spelt = isKanji
    ? await bySpelling(platform, makerId, { list, spelling: typed.trim() })
    : [];
  const known = spelt.filter(words.knows);
  if (known.length === 0 && spelt[0]) return spelt[0];
  const choices = known[0] ? known : intendedWords(languages[words.language], typed, words.knows);
  if (choices.length > 1)
    refuse("BAD_REQUEST", "ambiguous-word", { reason: "ambiguous-word", choices });
  return choices[0] as string;
}

export async function createChallenge(platform: Platform, makerId: string, input: NewChallenge) {
  const { db, clock } = platform;
  const { id: listId, version, visibility } = await openList(platform, input.list, makerId);
  // Anyone may open a challenge, and a class's words are for the class.
  if (visibility === "private") refuse("FORBIDDEN", "private-list");
  const words = await loadVersion(platform, listId, version);
  const answer = await readAnswer(platform, makerId, words, input);
  const rules = { ...puzzleShape(words, answer.length), hard: false, hints: false };
  // Where any letters may be guessed, the answer must still be a word.
  const refusal = refuseGuess(rules, [], answer, words.knows);
  if (refusal) refuse("BAD_REQUEST", refusal.reason, refusal);
  if (isOffensive(words.language, answer) || (await isBlocked(platform, listId, answer))) {
    refuse("BAD_REQUEST", "blocked-word");
  }
  const { clue = null, nickname: makerName = null } = input;
  if (clue && givesAway(clue, withAllSpellings(words, answer), words.language))
    refuse("BAD_REQUEST", "clue-holds-word");
  if ((await db.challenge.count({ where: { makerId } })) >= MOST_CHALLENGES) {
    refuse("CONFLICT", "too-many-challenges", { limit: MOST_CHALLENGES });
  }
  const id = randomBytes(10).toString("hex");
  await db.challenge.create({
    data: { id, makerId, makerName, listId, version, answer, clue, createdAt: clock.now() },
  });
  return { challengeId: id };
}

/** A suspended player's challenges are as if deleted, until the player is restored. */
const standing = (id: string) => ({ id, maker: { suspendedAt: null } });

/** A challenge closes as soon as a curator blocks its word. */
async function findChallenge(platform: Platform, id: string) {
  const found = await platform.db.challenge.findFirst({
    where: standing(id),
    include: { list: true },
  });
  const isOpen = found && !(await isBlocked(platform, found.listId, found.answer));
  return isOpen ? found : refuse("NOT_FOUND", "no-such-challenge");
}

/** What anyone who has the link may know. Once it is deleted, it leads only to one's own game. */
export async function describeChallenge(platform: Platform, playerId: string | null, id: string) {
  const game = playerId
    ? await platform.db.game.findFirst({
        where: { challengeId: id, playerId, counts: true },
        include: { list: true },
      })
    : null;
  const withheld = playerId && { id, makerId: playerId, maker: { suspendedAt: { not: null } } };
  if (withheld && (await platform.db.challenge.count({ where: withheld }))) {
    refuse("FORBIDDEN", "suspended");
  }
  const isDeleted = game && (await platform.db.challenge.count({ where: standing(id) })) === 0;
  const { list, version, answer, clue, makerId, makerName } = isDeleted
    ? { ...game, clue: null, makerId: null, makerName: null }
    : await findChallenge(platform, id);
  const shape = puzzleShape(await loadVersion(platform, list.id, version), answer.length);
  return {
    list: { id: list.id, name: list.name, ...shape },
    clue,
    makerName,
    isYours: makerId === playerId,
    gameId: game?.id ?? null,
  };
}

export const acceptance = z.object({
  challengeId: id,
  nickname: nickname.optional(),
  hard: z.boolean().optional(),
  hints: z.boolean().optional(),
});
type Acceptance = z.infer<typeof acceptance>;

/** Starts or resumes the player's one game of a challenge. */
export async function acceptChallenge(platform: Platform, playerId: string, input: Acceptance) {
  const { challengeId, nickname } = input;
  const challenge = await findChallenge(platform, challengeId);
  if (nickname) {
    await platform.db.challenger.createMany({
      data: { challengeId, playerId, nickname },
      skipDuplicates: true,
    });
  }
  return startChallengeGame(platform, playerId, challenge, input);
}

async function tallies({ db }: Platform, ids: string[]) {
  const counts = await db.game.groupBy({
    by: ["challengeId", "status"],
    where: { challengeId: { in: ids }, turns: { gt: 0 }, spoiled: false },
    _count: true,
  });
  return (id: string) => {
    const own = counts.filter(({ challengeId }) => challengeId === id);
    return {
      played: own.reduce((sum, { _count }) => sum + _count, 0),
      won: own.find(({ status }) => status === "won")?._count ?? 0,
    };
  };
}

export async function makersChallenges(platform: Platform, makerId: string | null) {
  if (!makerId) return [];
  const made = await platform.db.challenge.findMany({
    where: { makerId },
    include: { list: { select: { language: true } } },
    orderBy: { createdAt: "desc" },
  });
  const tallyOf = await tallies(
    platform,
    made.map(({ id }) => id),
  );
  return made.map(({ id, answer, clue, list }) => ({
    id,
    word: answer,
    language: list.language,
    clue,
    ...tallyOf(id),
  }));
}

/** The word and everyone's guesses, for its maker alone. */
export async function challengeResults(platform: Platform, makerId: string | null, id: string) {
  const { db } = platform;
  if (!makerId) refuse("NOT_FOUND", "no-such-challenge");
  const { listId, version, answer } =
    (await db.challenge.findFirst({ where: { id, makerId } })) ??
    refuse("NOT_FOUND", "no-such-challenge");
  const words = await loadVersion(platform, listId, version);
  const games = await db.game.findMany({
    where: { challengeId: id, turns: { gt: 0 }, spoiled: false },
    orderBy: [{ startedAt: "desc" }, { id: "desc" }],
    take: MOST_GAMES,
  });
  const names = await db.challenger.findMany({
    where: { challengeId: id, playerId: { in: games.map(({ playerId }) => playerId) } },
  });
  return {
    answer: words.info(answer),
    ...(await tallies(platform, [id]))(id),
    games: games.map((game) => ({
      nickname: names.find(({ playerId }) => playerId === game.playerId)?.nickname ?? null,
      status: game.status,
      turns: game.turns,
      hard: game.hard,
      classic: !game.hints && givesHints(words.language),
      assisted: game.assisted,
      rows: game.guesses.map((word) => ({ word, marks: markGuess(word, answer) })),
    })),
  };
}

/** The link stops working for all but those who have a game of it, which they keep. */
export async function deleteChallenge({ db }: Platform, makerId: string, id: string) {
  const { count } = await db.challenge.deleteMany({ where: { id, makerId } });
  if (count === 0) refuse("NOT_FOUND", "no-such-challenge");
}
