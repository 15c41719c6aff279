// A pupil's code lets a device act as the pupil, in calls about their class and in no others. So
// their games stay their own wherever they play, and a code opens nothing else that is theirs.
import type { Prisma } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import type { Visit } from "../../platform/http/visit";
import type { Platform } from "../../platform/platform";
import { pupilCookie } from "./cookies";

export interface Pupil {
  readonly playerId: string;
  readonly groupId: string;
}

/** The place that a code has opened on this device. It may have gone on to another since. */
export async function placeByCode(platform: Platform, visit: Visit) {
  const [id, playerId, deviceId] = pupilCookie.read(platform, visit);
  if (!id || !playerId || !deviceId) return null;
  const place = await platform.db.member.findFirst({
    where: { id, playerId, isTeacher: false, isFree: false },
  });
  return place && { ...place, thisDevice: deviceId, isHere: place.deviceId === deviceId };
}

/** The lists that such a group plays or has played. */
export const listsOfGroup = (group: Prisma.GroupWhereInput): Prisma.ListWhereInput => ({
  OR: [
    { groups: { some: group } },
    { pastGroups: { some: { group } } },
    { rounds: { some: { group } } },
  ],
});

/** The groups that play or have played such a list. */
export const groupsOfList = (list: Prisma.ListWhereInput): Prisma.GroupWhereInput => ({
  OR: [{ list }, { pastLists: { some: { list } } }, { rounds: { some: { list } } }],
});

type Input = Record<string, unknown>;
type IsAboutClass = (db: Tx, pupil: Pupil, input: Input) => Promise<boolean>;

const text = (value: unknown) => (typeof value === "string" ? value.slice(0, 64) : "");
const fieldsOf = (value: unknown) => (value instanceof Object ? (value as Input) : {});

const byGroup: IsAboutClass = async (_db, { groupId }, input) => input.groupId === groupId;

const byRound: IsAboutClass = async (db, { groupId }, { roundId }) =>
  (await db.round.count({ where: { id: text(roundId), groupId } })) > 0;

const byList: IsAboutClass = async (db, { groupId }, { list }) =>
  (await db.list.count({ where: { id: text(list), ...listsOfGroup({ id: groupId }) } })) > 0;

const byGame: IsAboutClass = async (db, pupil, { gameId }) => {
  const game = await db.game.findFirst({
    where: { id: text(gameId), playerId: pupil.playerId, kind: { not: "challenge" } },
    select: { roundId: true, listId: true },
  });
  if (!game) return false;
  return game.roundId ? byRound(db, pupil, game) : byList(db, pupil, { list: game.listId });
};

const byCard: IsAboutClass = async (db, pupil, { language, word }) => {
  const where = { playerId: pupil.playerId, language: text(language), word: text(word) };
  const card = await db.wordCard.findFirst({ where, select: { listId: true } });
  return card !== null && byList(db, pupil, { list: card.listId });
};

const byPlace: IsAboutClass = async (db, pupil, input) => {
  const place = fieldsOf(input.place);
  if (Object.keys(place).sort().join() === "list,word") return byList(db, pupil, place);
  if (Object.keys(place).length !== 1) return false;
  return (await byGroup(db, pupil, place)) || byRound(db, pupil, place);
};

/** All that a code opens. Each procedure is judged by the input that names its subject. */
const CLASS_CALLS: readonly (readonly [RegExp, IsAboutClass])[] = [
  [/^groups\.(get|board|week|progress|renameMember|leave)$|^rounds\.all$/, byGroup],
  [/^rounds\.(attend|play|flashCards|results)$/, byRound],
  [/^game\.(get|guess)$|^coach\.(help|helpGiven|others|saveScores)$/, byGame],
  [/^game\.(start|uploadPractice)$|^lists\.get$|^coach\.skill$|^wordbook\.star$/, byList],
  [/^stats\.(get|record|overview|month|history)$|^(words|feedback)\./, byList],
  [/^wordbook\.(isStarred|unstar|remove)$/, byCard],
  [/^wordbook\.rate$/, (db, pupil, input) => (input.list ? byList : byCard)(db, pupil, input)],
  [/^reports\./, byPlace],
];

export async function isAboutClass(db: Tx, pupil: Pupil, procedure: string, input: unknown) {
  const [, isAbout] = CLASS_CALLS.find(([names]) => names.test(procedure)) ?? [];
  return (await isAbout?.(db, pupil, fieldsOf(input))) ?? false;
}
