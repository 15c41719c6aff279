import type { Day } from "@itsumoji/core/calendar";
import { fitsLength } from "@itsumoji/core/game";
import { foreignLetter, languages } from "@itsumoji/core/language";
import type { FeedbackKind } from "../../generated/client";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { loadVersion, openList } from "../lists";
import { acceptedFrom } from "./accepted-from";

type Outcome =
  /** `coming`: a curator has allowed it, and not yet published. `decided`: they have seen it already. */
  | { readonly status: "sent" | "coming" | "decided"; readonly toTeacher?: true }
  | { readonly status: "accepted"; readonly from: Day };

/** Each player counts once for a word, however often they tap. */
export async function giveFeedback(
  platform: Platform,
  playerId: string,
  kind: FeedbackKind,
  input: { readonly list: string; readonly word: string },
): Promise<Outcome> {
  const { db, clock } = platform;
  const list = await openList(platform, input.list, playerId);
  const language = languages[list.language];
  const word = language.read(input.word);
  // A class's teachers hear of mistakes in their own words, and are asked to judge nothing else.
  if (list.visibility === "private") {
    const isOwn = (await loadVersion(platform, list.id, list.version)).own(word);
    if (kind === "suggestion" || !isOwn) refuse("BAD_REQUEST", "no-curator");
  }
  if (foreignLetter(language, word)) refuse("BAD_REQUEST", "not-letters");
  if (!fitsLength(word, list.length)) refuse("BAD_REQUEST", "wrong-length");
  // The game may be on an older version, and the word allowed since. That is no error.
  const from = kind === "suggestion" && (await acceptedFrom(platform, list.id, word));
  if (from) return { status: "accepted", from };

  const request = { listId: list.id, kind, word };
  const where = { listId: list.id, word, decision: "allow" };
  const select = { decided: true, decision: true, decidedAt: true };
  const allowed =
    kind === "suggestion" &&
    ((await db.feedback.findFirst({ where, select })) ??
      (await db.refusedGuess.findFirst({ where, select })));
  await db.feedback.createMany({
    data: { ...request, ...allowed, playerId, createdAt: clock.now() },
    skipDuplicates: true,
  });
  if (allowed) return { status: "coming" };
  const isDecided = await db.feedback.count({ where: { ...request, playerId, decided: true } });
  return {
    status: isDecided ? "decided" : "sent",
    ...(list.visibility === "private" && { toTeacher: true }),
  };
}
