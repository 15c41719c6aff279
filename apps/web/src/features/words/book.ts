import { addDays, type Day, dayIn, startOfDay } from "@itsumoji/core/calendar";
import type { WordInfo } from "@itsumoji/core/game";
import { infoOf } from "@itsumoji/core/gloss";
import type { LanguageId } from "@itsumoji/core/language";
import { type Memory, newMemory, type Rating, rate } from "@itsumoji/core/learning";
import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { deviceTimeZone } from "../../platform/api";
import { queueRating, type UnsentRating, unsentRatings } from "../../platform/outbox/ratings";
import { useSettings } from "../../platform/settings";
import { useStored } from "../../platform/storage";
import { formatDay } from "../../platform/text";
import { bookOptions, cardId, keptBook } from "../../platform/word-book";
import { useIsPast } from "../../ui/use-is-past";

export interface Card extends WordInfo, Memory {
  readonly language: LanguageId;
  /** Empty for a word from the learner's own file. */
  readonly listId: string;
  readonly starred?: boolean;
  readonly missed?: boolean;
  /** It is offered by a course, and joins the book when it is first rated. */
  readonly isNew?: boolean;
}

const deviceDay = () => dayIn(deviceTimeZone(), Date.now());

/** The book as it will be once the server has these ratings, the soonest due first. */
function afterRatings(kept: readonly Card[], unsent: readonly UnsentRating[], today: Day): Card[] {
  const cards = new Map(kept.map((card) => [cardId(card), card]));
  for (const { language, word, list, info, reps, rating, day = today } of unsent) {
    const id = cardId({ language, word });
    const card =
      cards.get(id) ??
      (info && list ? { ...info, ...newMemory(day), language, listId: list } : undefined);
    if (card?.reps === reps) cards.set(id, { ...card, ...rate(card, rating, day) });
  }
  return [...cards.values()].sort((a, b) => a.dueDay.localeCompare(b.dueDay));
}

/** Every card. The server is asked first, since another device may have practised meanwhile. */
export function useBook() {
  const { isFetchedAfterMount, error, refetch } = useQuery(bookOptions());
  const [kept, unsent] = [useStored(keptBook), useStored(unsentRatings)];
  const today = deviceDay();
  // Draws the page again at midnight.
  useIsPast(startOfDay(deviceTimeZone(), addDays(today, 1)).getTime());
  const cards = useMemo(
    () => (isFetchedAfterMount && kept ? afterRatings(kept, unsent ?? [], today) : undefined),
    [isFetchedAfterMount, kept, unsent, today],
  );
  return { cards, today, error, retry: () => void refetch() };
}

/** Rates a card through the outbox, and gives its memory afterwards. */
export function rateCard(card: Card, rating: Rating): Memory {
  const { language, word, reps } = card;
  const day = deviceDay();
  const joining = card.isNew && { list: card.listId, info: infoOf(card) };
  queueRating({ language, word, reps, rating, day, timeZone: deviceTimeZone(), ...joining });
  return rate(card, rating, day);
}

export function useDateText(): (day: Day) => string {
  const { locale } = useSettings();
  return (day) => {
    const year = day.slice(0, 4) === deviceDay().slice(0, 4) ? undefined : "numeric";
    return formatDay(day, locale, { year, month: "short", day: "numeric" });
  };
}
