// Every kind of text that one player puts before others: how it is found, and how it is taken down.
import { createHash, randomBytes } from "node:crypto";
import type { Prisma, ReportSubject } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { nameKey } from "../groups";
import { blockWord, findClassWord } from "../lists";

export interface Text {
  readonly subject: ReportSubject;
  readonly subjectId: string;
  readonly authorId: string;
  readonly texts: string[];
  /** Names it to players, and changes when it is reworded. */
  readonly key: string;
}

type Where = {
  challenge: Prisma.ChallengeWhereInput;
  challenger: Prisma.ChallengerWhereInput;
  member: Prisma.MemberWhereInput;
  group: Prisma.GroupWhereInput;
  list: Prisma.ListWhereInput;
  word: { list: string; word: string } | null;
};

type Row = [subjectId: string, authorId: string | null, ...texts: (string | null | undefined)[]];

interface Kind<Filter> {
  find(db: Tx, where: Filter): Promise<Row[]>;
  /** Matches at least what the player is responsible for. */
  of(authorId: string): Filter;
  withId(subjectId: string): Filter;
  takeDown(tx: Tx, text: Text, now: Date): Promise<unknown>;
}

/** Stands in for a name, and reads the same in any language. */
const newPlaceholder = () => `#${randomBytes(3).toString("hex")}`;
const PLACEHOLDER = /^#[0-9a-f]{6}$/;

export function wordOf(subjectId: string) {
  const [list = "", word = ""] = subjectId.split(" ");
  return { list, word };
}

const withId = (id: string) => ({ id });

/** A group or a list loses only its name, since others' games and results rest on it. */
const KINDS: { [Subject in ReportSubject]: Kind<Where[Subject]> } = {
  challenge: {
    find: async (db, where) =>
      (await db.challenge.findMany({ where, orderBy: { createdAt: "desc" } })).map((it) => [
        it.id,
        it.makerId,
        it.makerName,
        it.clue,
      ]),
    of: (makerId) => ({ makerId }),
    withId,
    takeDown: (tx, { subjectId }) => tx.challenge.deleteMany({ where: { id: subjectId } }),
  },
  challenger: {
    find: async (db, where) =>
      (await db.challenger.findMany({ where, orderBy: { nickname: "asc" } })).map((it) => [
        it.challengeId,
        it.playerId,
        it.nickname,
      ]),
    of: (playerId) => ({ playerId }),
    withId: (challengeId) => ({ challengeId }),
    takeDown: (tx, { subjectId, authorId }) =>
      tx.challenger.deleteMany({ where: { challengeId: subjectId, playerId: authorId } }),
  },
  member: {
    async find(db, where) {
      const members = await db.member.findMany({
        where,
        include: { group: { select: { ownerId: true } } },
        orderBy: { id: "asc" },
      });
      return members.map((it) => [
        it.id,
        it.namedByOwner ? it.group.ownerId : it.playerId,
        it.nickname,
      ]);
    },
    of: (id) => ({
      OR: [{ playerId: id }, { namedByOwner: true, group: { ownerId: id } }],
    }),
    withId,
    takeDown(tx, { subjectId }) {
      const nickname = newPlaceholder();
      const data = { nickname, nameKey: nameKey(nickname) };
      return tx.member.updateMany({ where: { id: subjectId }, data });
    },
  },
  group: {
    find: async (db, where) =>
      (await db.group.findMany({ where })).map((it) => [it.id, it.ownerId, it.name]),
    of: (ownerId) => ({ ownerId }),
    withId,
    takeDown: (tx, { subjectId }) =>
      tx.group.updateMany({ where: { id: subjectId }, data: { name: newPlaceholder() } }),
  },
  list: {
    find: async (db, where) =>
      (await db.list.findMany({ where })).map((it) => [it.id, it.ownerId, it.name]),
    // What a former admin made in the studio is the site's.
    of: (ownerId) => ({ ownerId, visibility: "private" }),
    withId,
    takeDown: (tx, { subjectId }) =>
      tx.list.updateMany({ where: { id: subjectId }, data: { name: newPlaceholder() } }),
  },
  word: {
    async find(db, where) {
      const found = where && (await findClassWord(db, where.list, where.word));
      if (!found) return [];
      const { word, spellings, meanings, corrections: own } = found.entry;
      const written = [
        ...spellings,
        ...meanings,
        own?.ja,
        own?.en,
        own?.example?.text,
        own?.example?.translation,
      ];
      return [[`${where.list} ${word}`, found.ownerId, word, ...written]];
    },
    // A teacher has thousands, and an admin sees none that was not reported.
    of: () => null,
    withId: wordOf,
    takeDown(tx, { subjectId }, now) {
      const { list: listId, word } = wordOf(subjectId);
      return blockWord(tx, now, { listId, word });
    },
  },
};

export async function findTexts<Subject extends ReportSubject>(
  db: Tx,
  subject: Subject,
  where: Where[Subject],
): Promise<Text[]> {
  return (await KINDS[subject].find(db, where)).flatMap(([subjectId, authorId, ...fields]) => {
    const texts = fields.filter((text): text is string => !!text && !PLACEHOLDER.test(text));
    if (!authorId || texts.length === 0) return [];
    const key = createHash("sha256")
      .update(JSON.stringify([subject, subjectId, texts]))
      .digest("base64url");
    return { subject, subjectId, authorId, texts, key };
  });
}

/** What still reads as it did when it was reported. Two challengers may share a name. */
export async function stillShown(db: Tx, reported: Omit<Text, "texts" | "authorId">) {
  const { subject, subjectId, key } = reported;
  const found = await findTexts(db, subject, KINDS[subject].withId(subjectId));
  return found.filter((text) => text.key === key);
}

export async function textsBy(db: Tx, authorId: string): Promise<Text[]> {
  const texts: Text[] = [];
  for (const subject of Object.keys(KINDS) as ReportSubject[]) {
    texts.push(...(await findTexts(db, subject, KINDS[subject].of(authorId))));
  }
  return texts.filter((text) => text.authorId === authorId);
}

/** The group of a member's or a group's name. */
async function groupOf(tx: Tx, { subject, subjectId: id }: Text) {
  if (subject === "member") return (await tx.member.findUnique({ where: { id } }))?.groupId;
  return subject === "group" ? id : undefined;
}

/**
 * Takes a text down, with a record by which its author is told, and cannot use it again.
 *
 * @param isJudged An admin read this very text, so nobody else in its group may use it either.
 */
export async function takeDown(tx: Tx, text: Text, now: Date, isJudged = false): Promise<void> {
  const barredIn = isJudged ? await groupOf(tx, text) : undefined;
  await KINDS[text.subject].takeDown(tx, text, now);
  await tx.report.createMany({
    data: { ...text, barredIn, isNews: true, outcome: "takenDown", createdAt: now, decidedAt: now },
  });
}
