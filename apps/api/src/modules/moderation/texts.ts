// Every kind of text that one player puts before others: how it is found, and how it is taken down.
import { createHash, randomBytes } from "node:crypto";
import type { Prisma, ReportSubject } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { nameKey } from "../groups";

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
};

type Row = [subjectId: string, authorId: string | null, ...texts: (string | null)[]];

interface Kind<Filter> {
  find(db: Tx, where: Filter): Promise<Row[]>;
  /** Matches at least what the player answers for. */
  of(authorId: string): Filter;
  withId(subjectId: string): Filter;
  takeDown(tx: Tx, text: Text): Promise<unknown>;
}

/** Stands in for a name, and reads the same in any language. */
const newPlaceholder = () => `#${randomBytes(3).toString("hex")}`;
const PLACEHOLDER = /^#[0-9a-f]{6}$/;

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
      const group = { select: { ownerId: true } };
      const members = await db.member.findMany({
        where,
        select: {
          id: true,
          playerId: true,
          nickname: true,
          namedByOwner: true,
          group,
        },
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

export const takeDown = (tx: Tx, text: Text) => KINDS[text.subject].takeDown(tx, text);
