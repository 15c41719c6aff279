import { readInviteCode } from "@itsumoji/core/site";
import { z } from "zod";
import type { Tx } from "../../platform/database/database";
import { id } from "../../platform/inputs";
import { perHour } from "../../platform/limits";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { findOpenList, listId } from "../lists";
import { listsOfGroup } from "../players";
import { findTexts, type Text } from "./texts";

/** A page on which others' text is seen. */
export const place = z.union([
  z.object({ challengeId: id }),
  z.object({ groupId: id }),
  z.object({ roundId: id }),
  z.object({ code: id }),
  z.object({ list: listId, word: id.optional() }),
]);
type Place = z.infer<typeof place>;

/** Guests cost nothing to make. A whole class may share the address. */
const REPORTS_AN_ADDRESS = perHour(200);
/** More reports than this of one text tell an admin nothing new. */
const MOST_WAITING = 50;

const all = async (...found: Promise<Text[]>[]) => (await Promise.all(found)).flat();

function textsOfGroup(db: Tx, playerId: string | null, which: { id: string } | { rounds: object }) {
  if (!playerId) return [];
  const group = { ...which, members: { some: { playerId } } };
  return all(
    findTexts(db, "group", group),
    findTexts(db, "list", listsOfGroup(group)),
    findTexts(db, "member", { group }),
  );
}

async function textsAt(platform: Platform, playerId: string | null, place: Place) {
  const { db } = platform;
  if ("groupId" in place) return textsOfGroup(db, playerId, { id: place.groupId });
  if ("roundId" in place) {
    return textsOfGroup(db, playerId, { rounds: { some: { id: place.roundId } } });
  }
  if ("code" in place) return findTexts(db, "group", { inviteCode: readInviteCode(place.code) });
  if ("list" in place) {
    const list = await findOpenList(platform, place.list, playerId);
    if (!list) return [];
    const { word } = place;
    return word
      ? findTexts(db, "word", { list: list.id, word })
      : findTexts(db, "list", { id: list.id });
  }
  const challenge = { id: place.challengeId, maker: { suspendedAt: null } };
  return all(
    findTexts(db, "challenge", challenge),
    findTexts(db, "list", { challenges: { some: challenge } }),
    ...(playerId
      ? [findTexts(db, "challenger", { challenge: { id: challenge.id, makerId: playerId } })]
      : []),
  );
}

/** What the player can see at a place, and did not write. Nothing, if they have no access to it. */
export async function reportable(platform: Platform, playerId: string | null, place: Place) {
  const texts = await textsAt(platform, playerId, place);
  const others = texts.filter(({ authorId }) => authorId !== playerId);
  return [...new Map(others.map((text) => [text.key, text])).values()];
}

export const complaint = z.object({
  place,
  key: id,
  reason: z.enum(["abuse", "privacy", "other"]),
  note: z.string().trim().max(500).optional(),
});

/** A player's repeat report is ignored while their first waits, or if an admin kept the text. */
export async function sendReport(
  platform: Platform,
  { id: reporterId, address }: { readonly id: string; readonly address: string },
  { place, key, reason, note }: z.infer<typeof complaint>,
) {
  const { db, clock, limits } = platform;
  const text =
    (await reportable(platform, reporterId, place)).find((it) => it.key === key) ??
    refuse("NOT_FOUND", "text-changed");
  const reports = await db.report.findMany({
    where: { key },
    select: { reporterId: true, outcome: true },
  });
  const waiting = reports.filter(({ outcome }) => !outcome);
  const isOwn = (report: { reporterId: string | null }) => report.reporterId === reporterId;
  if (waiting.some(isOwn) || waiting.length >= MOST_WAITING) return { status: "waiting" as const };
  if (reports.some((report) => isOwn(report) && report.outcome === "kept")) {
    return { status: "kept" as const };
  }
  await limits.consume(`report ${address}`, REPORTS_AN_ADDRESS);
  await db.report.create({
    data: { ...text, reporterId, reason, note: note || null, createdAt: clock.now() },
  });
  return { status: "sent" as const };
}
