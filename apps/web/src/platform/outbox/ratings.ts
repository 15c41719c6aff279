import type { WordInfo } from "@itsumoji/core/game";
import { api, type Inputs, queryClient, trpc } from "../api";
import { stored } from "../storage";
import { cardId, keptBook } from "../word-book";
import type { Tray } from "./queue";

/** `info` goes with the `list` of a word that is not yet in the book, to show its card meanwhile. */
export type UnsentRating = Inputs["wordbook"]["rate"] & { info?: WordInfo };

/** Ratings of word-book cards that the server has not yet taken, oldest first. */
export const unsentRatings = stored<UnsentRating[]>("ratings", (all) =>
  all.every(({ word }) => typeof word === "string"),
);

/** A card is rated once for each count of `reps`, which makes the server ignore a second copy. */
export const ratingId = (rating: UnsentRating) => `${cardId(rating)} ${rating.reps}`;

const queued = () => unsentRatings.get() ?? [];

export function queueRating(rating: UnsentRating): void {
  if (queued().some((it) => ratingId(it) === ratingId(rating))) return;
  unsentRatings.set([...queued(), rating]);
}

function remove(rating: UnsentRating): void {
  const rest = queued().filter((it) => ratingId(it) !== ratingId(rating));
  unsentRatings.set(rest.length > 0 ? rest : undefined);
  // A fetch that is under way may lack this rating. The book is long, so the next waits for the last.
  const book = trpc.wordbook.pathFilter();
  void (rest.length > 0 ? queryClient.cancelQueries(book) : queryClient.invalidateQueries(book));
}

export const ratings: Tray<UnsentRating[]> = {
  // A card's next rating counts from its last, so it must not overtake one that failed.
  parcels: () =>
    queued()
      .filter((rating, i, all) => all.findIndex((it) => cardId(it) === cardId(rating)) === i)
      .map((rating) => ({
        id: ratingId(rating),
        async send(signal) {
          const { info: _, ...input } = rating;
          const card = await api.wordbook.rate.mutate(input, { signal });
          // Or the card would be due again until the book has been fetched.
          const others = keptBook.get()?.filter((it) => cardId(it) !== cardId(card));
          if (others) keptBook.set([...others, card]);
          remove(rating);
        },
        drop: () => remove(rating),
      })),
  pack: unsentRatings.get,
  unpack(packed) {
    for (const rating of packed) queueRating(rating);
  },
};
