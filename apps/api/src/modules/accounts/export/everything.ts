import type { Prisma } from "../../../generated/client";
import type { Db } from "../../../platform/database/database";
import { inPages } from "../../../platform/database/pages";
import type { Platform } from "../../../platform/platform";
import { storedCards } from "../../wordbook";
import { playedGames } from "./games";

/** Raise this when a field is removed or changes its meaning. */
const VERSION = 1;

/** A section is read whole or, if it may be long, as pages of an array. */
type Reading = Promise<unknown> | AsyncIterable<unknown[]>;
type Section = readonly [name: string, read: (db: Db, playerId: string) => Reading];

type OfGame = { gameId: string };

/** A page of a table that has at most one row for each game. */
const gamesAfter = (playerId: string, take: number, last: OfGame | undefined) =>
  ({
    where: { game: { playerId }, gameId: { gt: last?.gameId } },
    orderBy: { gameId: "asc" },
    take,
  }) as const;

const ofUser = (id: string) => ({ user: { player: { id } } });

/**
 * Each table that holds something of a player, with its name in the export. A test compares this
 * with the database's foreign keys. Where a table may hold a secret, the columns are named.
 */
export const SECTIONS = {
  Player: [
    "player",
    (db, id) =>
      db.player.findUnique({
        where: { id },
        select: {
          id: true,
          timeZone: true,
          formerZone: true,
          skippedDays: true,
          settings: true,
          suspendedAt: true,
          // Their texts that were taken down. What others reported of them is the reporters'.
          reports: {
            where: { reason: null },
            select: { subject: true, texts: true, decidedAt: true },
          },
          createdAt: true,
        },
      }),
  ],
  User: [
    "account",
    (db, id) =>
      db.user.findFirst({
        where: { player: { id } },
        select: {
          name: true,
          email: true,
          emailVerified: true,
          confirmationTo: true,
          role: true,
          locale: true,
          createdAt: true,
        },
      }),
  ],
  Account: [
    "signInMethods",
    (db, id) =>
      db.account.findMany({
        where: ofUser(id),
        select: { providerId: true, accountId: true, createdAt: true },
      }),
  ],
  Passkey: [
    "passkeys",
    (db, id) => db.passkey.findMany({ where: ofUser(id), select: { name: true, createdAt: true } }),
  ],
  Session: [
    "devices",
    (db, id) =>
      db.session.findMany({
        where: ofUser(id),
        select: { userAgent: true, createdAt: true, expiresAt: true },
      }),
  ],
  Job: [
    "unsentMail",
    (db, id) => db.job.findMany({ where: ofUser(id), select: { createdAt: true } }),
  ],
  Game: ["games", playedGames],
  Help: [
    "help",
    (db, playerId) =>
      db.help.findMany({
        where: { game: { playerId } },
        select: { gameId: true, turn: true, step: true },
      }),
  ],
  Review: [
    "reviews",
    (db, playerId) =>
      inPages<OfGame>((take, last) =>
        db.review.findMany({
          ...gamesAfter(playerId, take, last),
          select: { gameId: true, skill: true, luck: true },
        }),
      ),
  ],
  OutsideReview: [
    "reviewsOfOtherGames",
    (db, playerId) => db.outsideReview.findMany({ where: { playerId }, omit: { playerId: true } }),
  ],
  Baseline: [
    "baselines",
    (db, playerId) => db.baseline.findMany({ where: { playerId }, omit: { playerId: true } }),
  ],
  WordCard: ["wordBook", storedCards],
  CollectedLoss: [
    "lossesInWordBook",
    (db, playerId) =>
      inPages<OfGame>((take, last) => db.collectedLoss.findMany(gamesAfter(playerId, take, last))),
  ],
  // Its address and keys are left out: with the address, anyone can end it.
  Reminder: [
    "reminders",
    (db, playerId) =>
      db.reminder.findMany({
        where: { playerId },
        select: {
          listId: true,
          hour: true,
          locale: true,
          sentAt: true,
          ignored: true,
          createdAt: true,
        },
        orderBy: { hour: "asc" },
      }),
  ],
  Feedback: [
    "feedback",
    (db, playerId) =>
      db.feedback.findMany({
        where: { playerId },
        select: { listId: true, kind: true, word: true, createdAt: true },
      }),
  ],
  // Those that they made. Of one about them, the note could tell them who made it.
  Report: [
    "reportsMade",
    (db, reporterId) =>
      db.report.findMany({
        where: { reporterId },
        select: { subject: true, texts: true, reason: true, note: true, createdAt: true },
      }),
  ],
  Challenge: [
    "challenges",
    (db, makerId) =>
      db.challenge.findMany({
        where: { makerId },
        select: {
          id: true,
          listId: true,
          answer: true,
          clue: true,
          makerName: true,
          createdAt: true,
        },
      }),
  ],
  Challenger: [
    "challengeNames",
    (db, playerId) => db.challenger.findMany({ where: { playerId }, omit: { playerId: true } }),
  ],
  Group: [
    "groups",
    (db, ownerId) =>
      db.group.findMany({
        where: { ownerId },
        select: { id: true, name: true, listId: true, timeZone: true, createdAt: true },
      }),
  ],
  Member: [
    "memberships",
    (db, playerId) =>
      db.member.findMany({
        where: { playerId },
        select: { group: { select: { id: true, name: true } }, nickname: true, joinedAt: true },
      }),
  ],
  PastList: [
    "pastListsOfGroups",
    (db, ownerId) => db.pastList.findMany({ where: { group: { ownerId } }, omit: { id: true } }),
  ],
  // Without their words, which a host who plays has yet to see.
  Round: [
    "rounds",
    (db, ownerId) =>
      db.round.findMany({
        where: { group: { ownerId } },
        select: { id: true, groupId: true, mode: true, createdAt: true, endedAt: true },
      }),
  ],
  Seat: [
    "roundsJoined",
    (db, playerId) =>
      db.seat.findMany({ where: { member: { playerId } }, omit: { memberId: true } }),
  ],
  List: [
    "lists",
    (db, ownerId) =>
      db.list.findMany({
        where: { ownerId },
        select: {
          id: true,
          name: true,
          language: true,
          length: true,
          visibility: true,
          createdAt: true,
        },
      }),
  ],
  ListVersion: [
    "publishedVersions",
    (db, authorId) =>
      db.listVersion.findMany({
        where: { authorId },
        select: { listId: true, version: true, note: true, createdAt: true },
      }),
  ],
  DraftChange: [
    "draftChanges",
    (db, authorId) =>
      db.draftChange.findMany({
        where: { authorId },
        select: { listId: true, kind: true, count: true, createdAt: true },
      }),
  ],
  AnswerLook: [
    "answersSeen",
    (db, playerId) =>
      db.answerLook.findMany({ where: { playerId }, select: { listId: true, day: true } }),
  ],
  AuditEntry: [
    "adminActions",
    (db, actorId) =>
      db.auditEntry.findMany({
        where: { actorId },
        select: { action: true, listId: true, createdAt: true },
      }),
  ],
} satisfies Partial<Record<Prisma.ModelName, Section>>;

const asJson = (value: unknown, indent: string) =>
  JSON.stringify(value, null, 2).replaceAll("\n", `\n${indent}`);

async function* sectionAsJson(reading: Reading): AsyncGenerator<string> {
  if ("then" in reading) return yield asJson(await reading, "  ");
  let count = 0;
  yield "[";
  for await (const page of reading) {
    yield page.map((row) => `${count++ > 0 ? "," : ""}\n    ${asJson(row, "    ")}`).join("");
  }
  yield count > 0 ? "\n  ]" : "]";
}

/** The export's JSON, in pieces. */
export async function* exportEverything({ db, clock }: Platform, playerId: string) {
  const head = { format: "itsumoji-export", version: VERSION, exportedAt: clock.now() };
  yield asJson(head, "").replace(/\n}$/, "");
  for (const [name, read] of Object.values<Section>(SECTIONS)) {
    yield `,\n  "${name}": `;
    yield* sectionAsJson(read(db, playerId));
  }
  yield "\n}";
}
