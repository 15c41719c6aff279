import { queryOptions } from "@tanstack/react-query";
import { api, deviceTimeZone, type Outputs, trpc } from "./api";
import { SLOW_MS, within } from "./patience";
import { stored } from "./storage";

export type StoredCard = Outputs["wordbook"]["cards"][number];

/** The word book as the server last gave it, so that it opens with no network. */
export const keptBook = stored<StoredCard[]>("book", (cards) =>
  cards.every(({ word, dueDay }) => typeof word === "string" && typeof dueDay === "string"),
);

export const cardId = ({ language, word }: Pick<StoredCard, "language" | "word">) =>
  `${language} ${word}`;

/** Renews the kept book. With one kept, a slow server is not waited for. */
export function bookOptions() {
  const input = { timeZone: deviceTimeZone() };
  return queryOptions({
    queryKey: [...trpc.wordbook.cards.queryKey(input)],
    async queryFn({ signal }) {
      const renewal = api.wordbook.cards.query(input, { signal }).then((cards) => {
        // A rating has arrived since, which this answer may not hold.
        if (!signal.aborted) keptBook.set(cards);
      });
      await (keptBook.get() ? within(SLOW_MS, renewal) : renewal);
      return null;
    },
    retry: false,
  });
}
