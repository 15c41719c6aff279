// On tablets that change hands every lesson, a teacher cannot give out a code each time. A printed
// card opens what a pupil's one-time code does, until it is replaced.
import { LONG } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { findMember, type OpenGroup, requireRunning } from "./access";
import { newCode } from "./invite-code";
import { lockGroup } from "./sql";

/** 72 bits. It is longer than a one-time code, since every pupil's is valid all the time. */
export const CARD_LENGTH = 16;

/** Every pupil's card, made if they have none. That of `memberId` is new, and their old one ends. */
export async function issueCards(
  platform: Platform,
  group: OpenGroup,
  { memberId: replaced }: { memberId?: string },
) {
  requireRunning(group);
  return platform.db.$transaction(async (tx) => {
    await lockGroup(tx, group.id);
    if (replaced) await findMember(tx, group.id, replaced);
    const pupils = await tx.member.findMany({
      where: { groupId: group.id, isTeacher: false },
      orderBy: [{ rosterNumber: "asc" }, { joinedAt: "asc" }, { id: "asc" }],
    });
    const cards = [];
    for (const { id, nickname, cardCode } of pupils) {
      const code = cardCode && id !== replaced ? cardCode : newCode(CARD_LENGTH);
      if (code !== cardCode)
        await tx.member.updateMany({ where: { id }, data: { cardCode: code } });
      cards.push({ memberId: id, nickname, code });
    }
    return cards;
  }, LONG);
}
