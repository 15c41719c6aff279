import { useMutation, useQuery } from "@tanstack/react-query";
import { api, deviceTimeZone, type Inputs, type Outputs, trpc } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { refreshBook } from "./star-button";

export type Card = Outputs["wordbook"]["cards"][number];
export type Rating = Inputs["wordbook"]["rate"]["rating"];

/** Every card, the soonest due first. */
export const useBook = () =>
  useQuery(trpc.wordbook.cards.queryOptions({ timeZone: deviceTimeZone() }));

/** Rates a card. It is pending until the book shows the change. */
export function useRating({ language, word, reps }: Card) {
  return useMutation({
    mutationFn: (rating: Rating) =>
      api.wordbook.rate.mutate({ language, word, reps, rating, timeZone: deviceTimeZone() }),
    onSuccess: refreshBook,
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
