import { useQuery } from "@tanstack/react-query";
import { useCallback } from "react";
import {
  api,
  deviceTimeZone,
  type Inputs,
  isTemporary,
  type Outputs,
  trpc,
} from "../../platform/api";
import { queueRating, ratingId, unsentRatings } from "../../platform/outbox/ratings";
import { patiently } from "../../platform/patience";
import { useSettings } from "../../platform/settings";
import { useSingleMutation } from "../../platform/single-mutation";
import { useStored } from "../../platform/storage";
import { refreshBook } from "./star-button";

export type Card = Outputs["wordbook"]["cards"][number] & {
  /** It has been rated, and `due` is out of date until the server hears of that. */
  isUnsent?: boolean;
};
export type Rating = Inputs["wordbook"]["rate"]["rating"];

/** Every card, the soonest due first. */
export function useBook() {
  const unsent = useStored(unsentRatings);
  const select = useCallback(
    (cards: Card[]): Card[] => {
      const rated = new Set(unsent?.map(ratingId));
      return cards.map((card) =>
        rated.has(ratingId(card)) ? { ...card, isDue: false, isUnsent: true } : card,
      );
    },
    [unsent],
  );
  return useQuery(trpc.wordbook.cards.queryOptions({ timeZone: deviceTimeZone() }, { select }));
}

/**
 * Rates a card, and gives its next date. It is pending until the book shows the change. A rating
 * that cannot be sent is left to the outbox, and gives null.
 */
export function useRating({ language, word, reps }: Card) {
  return useSingleMutation({
    async mutationFn(rating: Rating) {
      const recall = { language, word, reps, rating, timeZone: deviceTimeZone() };
      try {
        // Once one rating waits, the next need not find out again that the server is away.
        if (!unsentRatings.get())
          return await patiently((signal) => api.wordbook.rate.mutate(recall, { signal }));
      } catch (error) {
        if (!isTemporary(error)) throw error;
      }
      queueRating(recall);
      return null;
    },
    onSuccess: (sent) => sent && refreshBook(),
  });
}

export function useDateText(): (instant: string) => string {
  const { locale } = useSettings();
  return (instant) => {
    const date = new Date(instant);
    const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    return date.toLocaleDateString(locale, { year, month: "short", day: "numeric" });
  };
}
