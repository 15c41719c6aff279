import { readInviteCode } from "@itsumoji/core/site";
import type { ReportReason } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { perHour } from "../../platform/limits";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { findOpenList } from "../lists";
import { listsOfGroup } from "../players";
import { findTexts, type Text } from "./texts";

/** A page on which others' text is seen. */
export type Place =
  | { readonly challengeId: string }
  | { readonly groupId: string }
  | { readonly roundId: string }
  | { readonly code: string }
  | { readonly list: string; readonly word?: string | undefined };

/** Guests cost nothing to make. A whole class may share the address. */
const REPORTS_AN_ADDRESS = perHour(200);
/** Further voices add nothing to a report that is waiting. */
const MOST_VOICES = 50;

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

/** What the player can see at a place, and did not write. Nothing, where they have no way in. */
export async function reportable(platform: Platform, playerId: string | null, place: Place) {
  const texts = await textsAt(platform, playerId, place);
  const others = texts.filter(({ authorId }) => authorId !== playerId);
  return [...new Map(others.map((text) => [text.key, text])).values()];
}

interface Complaint {
  readonly place: Place;
  readonly key: string;
  readonly reason: ReportReason;
  readonly note?: string | undefined;
}

/** A player has one voice on a text, and the first stands while it waits. */
export async function sendReport(
  platform: Platform,
  { id: reporterId, address }: { readonly id: string; readonly address: string },
  { place, key, reason, note }: Complaint,
) {
  const { db, clock, limits } = platform;
  const text =
    (await reportable(platform, reporterId, place)).find((it) => it.key === key) ??
    refuse("NOT_FOUND", "text-changed");
  const voices = await db.report.findMany({
    where: { key },
    select: { reporterId: true, outcome: true },
  });
  const waiting = voices.filter(({ outcome }) => !outcome);
  const isOwn = (voice: { reporterId: string | null }) => voice.reporterId === reporterId;
  if (waiting.some(isOwn) || waiting.length >= MOST_VOICES) return { status: "waiting" as const };
  if (voices.some((voice) => isOwn(voice) && voice.outcome === "kept")) {
    return { status: "kept" as const };
  }
  await limits.consume(`report ${address}`, REPORTS_AN_ADDRESS);
  await db.report.create({
    data: { ...text, reporterId, reason, note: note || null, createdAt: clock.now() },
  });
  return { status: "sent" as const };
}
