import { fitsLength } from "@itsumoji/core/game";
import { foreignLetter, languages } from "@itsumoji/core/language";
import type { FeedbackKind } from "../../generated/client";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { loadVersion, openList } from "../lists";

/** Each player counts once for a word, however often they tap. */
export async function giveFeedback(
  platform: Platform,
  playerId: string,
  kind: FeedbackKind,
  input: { readonly list: string; readonly word: string },
): Promise<void> {
  const { db, clock } = platform;
  const list = await openList(platform, input.list, playerId);
  // The studio does not show a class's list, so nobody would read this.
  if (list.visibility === "private") refuse("BAD_REQUEST", "no-curator");
  const language = languages[list.language];
  const word = language.read(input.word);
  if (foreignLetter(language, word)) refuse("BAD_REQUEST", "not-letters");
  if (!fitsLength(word, list.length)) refuse("BAD_REQUEST", "wrong-length");
  const { allows } = await loadVersion(platform, list.id, list.version);
  // The game may be on an older version, and the word allowed since. That is no error.
  if (kind === "suggestion" && allows(word)) return;
  await db.feedback.createMany({
    data: { listId: list.id, kind, word, playerId, createdAt: clock.now() },
    skipDuplicates: true,
  });
}
