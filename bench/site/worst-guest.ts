// A guest who holds as much as the limits allow, and the costliest input for each procedure.
import { randomBytes, randomUUID } from "node:crypto";
import { QUOTAS } from "../../apps/api/src/modules/groups/quotas";
import { CLASS_FILE_LIMITS } from "../../apps/api/src/modules/lists/limits";
import { ROUND_QUOTAS } from "../../apps/api/src/modules/rounds/quotas";
import { MAX_CARDS } from "../../apps/api/src/modules/wordbook/sql";
import { exportEntries } from "../../packages/words/src/reader";
import { MISSES, type Player } from "./player";

/** With the word book and the lists, these come close to a player's allowance of stored bytes. */
const PRACTICE_GAMES = 30_000;
const { rows, text } = CLASS_FILE_LIMITS;
const WORDS = Array.from({ length: rows - 100 }, (_, n) =>
  [...String(10_000 + n)].map((digit) => "abcdefghij"[Number(digit)]).join(""),
);

function workbook(meaning: () => string) {
  const entries = WORDS.map((word) => ({
    word,
    spellings: [],
    meanings: [meaning()],
    role: "answer" as const,
  }));
  return Buffer.from(exportEntries(entries, "xlsx")).toString("base64");
}

/** All the text that a class list may have, and none of it compresses. */
const LARGEST = workbook(() =>
  randomBytes(200)
    .toString("base64")
    .slice(0, text / rows - 5),
);
/** A small file that repeats a long meaning, far past the limit on text. */
const SWELLING = workbook(() => "a long meaning ".repeat(66));

/** Makes a class with the largest list, and a round of it, by the calls that a teacher makes. */
export async function furnish(guest: Player) {
  const timeZone = "UTC";
  const call = <T>(path: string, input: object) => guest.mutate<T>(path, input);
  const settings = { name: "Class", timeZone, nickname: "Teacher" };
  const { groupId } = await call<{ groupId: string }>("groups.create", { ...settings, list: "en" });
  const shape = { groupId, language: "en", length: 5, name: "Largest", file: LARGEST };
  const { list } = await call<{ list: string }>("groups.importList", shape);
  const round = { groupId, mode: "assigned", prompt: "meaning", count: ROUND_QUOTAS.words };
  const { roundId } = await call<{ roundId: string }>("rounds.create", round);
  const challenge = { list: "en", word: "crane" };
  const { challengeId } = await call<{ challengeId: string }>("challenges.create", challenge);
  const { id: gameId } = await guest.mutate("game.start", { list: "en", timeZone });
  const { id: finished } = await guest.mutate("game.start", { list: "ja", timeZone });
  for (const [index, word] of MISSES.ja.entries()) {
    await guest.mutate("game.guess", { gameId: finished, turn: index + 1, word });
  }
  const { playerId } = await guest.query<{ playerId: string }>("account.me", {});
  return {
    settings,
    shape,
    round,
    playerId,
    groupId,
    list,
    roundId,
    challengeId,
    gameId,
    finished,
  };
}

export type Made = Awaited<ReturnType<typeof furnish>>;

const RESULTS = 50_000;

/** What would take hours to store by calls: a full class with all its results, and a full word book. */
export function fillingSql({ playerId, groupId, list, roundId }: Made): string {
  const pupils = `generate_series(1, ${QUOTAS.members - 1}) p`;
  const word = (n: string) =>
    `translate((10000 + (${n}) % ${WORDS.length})::text, '0123456789', 'abcdefghij')`;
  const games = `INSERT INTO "Game" (id, "playerId", kind, "listId", version, "roundId", position, answer,
    hard, hints, guesses, turns, status, "startedAt", "finishedAt") SELECT gen_random_uuid()::text,`;
  const won = `false, false, ARRAY['crane', 'slate', 'house', 'mango', 'zebra', 'lemon'], 6, 'won', now(), now()`;
  const { words } = ROUND_QUOTAS;
  return `
    SET timezone = 'UTC';
    INSERT INTO "Player" (id) SELECT 'pupil' || p FROM ${pupils};
    INSERT INTO "Member" (id, "groupId", "playerId", nickname, "nameKey")
      SELECT 'member' || p, '${groupId}', 'pupil' || p, 'Pupil ' || p, 'pupil' || p FROM ${pupils};
    ${games} 'pupil' || p, 'round', '${list}', 1, '${roundId}', n, ${word("n")}, ${won}
      FROM ${pupils}, generate_series(1, ${words}) n;
    ${games} 'pupil' || p, 'practice', '${list}', 1, NULL, NULL, ${word("p * 50 + n")}, ${won}
      FROM ${pupils}, generate_series(1, ${RESULTS / QUOTAS.members - words}) n;
    ${games} '${playerId}', 'practice', '${list}', 1, NULL, NULL, ${word("n")}, ${won}
      FROM generate_series(1, ${PRACTICE_GAMES}) n;
    INSERT INTO "WordCard" ("playerId", language, word, "listId", spellings, meanings, due)
      SELECT '${playerId}', 'en', ${word("n")}, '${list}', '{}', ARRAY[repeat(md5(n::text), 6)], now()
      FROM generate_series(1, ${Math.min(MAX_CARDS, WORDS.length)}) n;
    ANALYZE`;
}

/** The procedures that end what the others need, in the order in which they can still be called. */
export const LAST = [
  "groups.setRoster",
  ...["rounds.end", "rounds.delete", "challenges.delete", "groups.importList", "groups.change"],
  ...[
    "groups.deleteList",
    "groups.leave",
    "groups.delete",
    "groups.clearDevice",
    "account.eraseGuest",
  ],
];

/** The input of a procedure's nth call. Most take what they need from one set of fields. */
export function worstInput(made: Made, path: string, n: number): object {
  const { settings, shape, round, groupId, list, roundId, challengeId, gameId, finished } = made;
  const word = WORDS[n];
  const inEnglish = { list: "en", word: MISSES.en[n % 6] };
  const particular: Record<string, object> = {
    "game.guess": { turn: 1, word: "qqqqq" },
    "game.uploadPractice": { id: randomUUID(), guesses: [word] },
    "groups.previewList": { ...shape, file: n % 2 ? SWELLING : LARGEST },
    "groups.importList": shape,
    "groups.setRoster": {
      names: Array.from({ length: QUOTAS.members - 2 }, (_, i) => `Pupil ${i + 1}`),
    },
    "classWords.chooseUnits": { units: [""] },
    "groups.create": { list: "en" },
    "groups.change": { list: "en" },
    "groups.renameMember": { nickname: `Renamed ${n}` },
    "rounds.create": round,
    "wordbook.rate": { word: WORDS[n + 1000] },
    "coach.others": { gameId: finished },
    "coach.saveScores": { gameId: finished, skill: 1, luck: 1 },
    "words.lookUp": { words: WORDS.slice(0, 50) },
    "classWords.words": { search: `x${n}`, filter: "unknown" },
    "classWords.add": { text: `zzz${"abcdefghij"[n % 10]}z` },
    "classWords.bulk": { action: n % 2 ? "answer" : "guess", words: WORDS.slice(0, 1000) },
    "classWords.edit": {
      before: { word: "zzzaz", spellings: [], meanings: [], role: "answer" },
      after: { word: "zzzaz", spellings: [], meanings: [`meaning ${n}`], role: "answer" },
    },
    "classWords.undo": { revision: n + 1 },
    "challenges.create": inEnglish,
    "feedback.suggest": inEnglish,
    "feedback.report": inEnglish,
    "stats.record": { kind: "daily" },
    "site.page": { page: "teaching" },
    "coach.keepOutsideReview": {
      guesses: MISSES.en,
      maxGuesses: 6,
      skill: 1,
      luck: 1,
      ...inEnglish,
    },
    "stats.importBaseline": { text: "1 ".repeat(1000) },
  };
  return {
    ...settings,
    ...{ groupId, list, roundId, challengeId, gameId, word, place: { groupId } },
    ...{ version: 1, kind: "practice", language: "en", length: 5, locale: "ja", format: "xlsx" },
    ...{ memberId: `member${n + 1}`, code: "unknown", key: "unknown", reason: "other" },
    ...{ step: "nudge", rating: "good", reps: 0, keep: "spare", spelling: "漢字", page: 1 },
    ...(/\.import\.|File$/.test(path) && { file: LARGEST }),
    ...{ answer: word, hard: false, hints: false, isLeftOut: false, token: "unknown" },
    finishedAt: new Date().toISOString(),
    ...particular[path],
  };
}
