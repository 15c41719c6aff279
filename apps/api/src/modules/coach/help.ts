import type { Topic } from "@itsumoji/core/lesson";
import { type Nudge, nudgeFor } from "@itsumoji/core/nudge";
import { LOCALES, type Locale } from "@itsumoji/core/site";
import { readerOf } from "@itsumoji/words/definitions";
import { lessonOf } from "@itsumoji/words/lessons";
import { japaneseSynonyms } from "@itsumoji/words/synonyms";
import { z } from "zod";
import type { HelpStep } from "../../generated/client";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { findOwnGame, gameId, markAssisted, type OwnGame } from "../play";

interface HelpGiven {
  readonly steps: readonly { readonly turn: number; readonly step: HelpStep }[];
  /** Each only once it has been asked for. A word with no topic has null. */
  readonly topic?: Topic | null;
  readonly nudge?: Nudge;
}

/** `locale` is the language of a nudge that is a definition. */
export const helpQuery = z.object({ gameId, locale: z.enum(LOCALES).optional() });
type Asked = z.infer<typeof helpQuery>;

function topicOf({ game, words }: OwnGame): Topic | undefined {
  const info = words.info(game.answer);
  return info.corrections?.topic ?? lessonOf(words.language, info)?.topic;
}

async function helpIn(platform: Platform, own: OwnGame, locale: Locale = "en"): Promise<HelpGiven> {
  const { game, words, status } = own;
  const steps = await platform.db.help.findMany({
    where: { gameId: game.id },
    select: { turn: true, step: true },
    orderBy: [{ turn: "asc" }, { step: "asc" }],
  });
  const asked = steps.find(({ step }) => step === "nudge");
  if (status === "void") return { steps };
  const hasTopic = steps.some(({ step }) => step === "topic");
  const given = hasTopic ? { steps, topic: topicOf(own) ?? null } : { steps };
  if (!asked) return given;
  const info = words.info(game.answer);
  const { language } = words;
  const nudge = nudgeFor(info, language, readerOf(language, info, locale), {
    // Always those of the first asking, or each turn would give away another letter.
    rows: own.rows.slice(0, asked.turn - 1),
    synonyms: () => japaneseSynonyms(language, info),
  });
  return { ...given, nudge };
}

export async function helpGiven(platform: Platform, playerId: string, { gameId, locale }: Asked) {
  return helpIn(platform, await findOwnGame(platform, playerId, gameId), locale);
}

/**
 * Records a step of help for the coming turn. The browser works out the suggestion once this has
 * answered; only the topic and the nudge need the answer. The count of words left is free, and
 * leaves no record. Nor does asking for the topic of a word that has none.
 */
export async function takeHelp(
  platform: Platform,
  playerId: string,
  { gameId, step, locale }: Asked & { step: HelpStep },
): Promise<HelpGiven> {
  const own = await findOwnGame(platform, playerId, gameId);
  if (own.status !== "playing") refuse("BAD_REQUEST", "game-over");
  // A topic and a nudge are about one word.
  if (own.boards.length > 1 && (step === "topic" || step === "nudge"))
    refuse("BAD_REQUEST", "invalid-input");
  if (step === "count") return helpIn(platform, own, locale);
  if (step === "topic" && !topicOf(own)) {
    return { ...(await helpIn(platform, own, locale)), topic: null };
  }
  // In this order, so that no failure leaves help on a game that still ranks.
  await markAssisted(platform, playerId, gameId);
  await platform.db.help.createMany({
    data: { gameId, step, turn: own.rows.length + 1 },
    skipDuplicates: true,
  });
  return helpIn(platform, own, locale);
}
