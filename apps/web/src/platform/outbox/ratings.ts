import { api, type Inputs, queryClient, trpc } from "../api";
import { stored } from "../storage";
import type { Tray } from "./queue";

export type UnsentRating = Inputs["wordbook"]["rate"];
type Rated = Pick<UnsentRating, "language" | "word" | "reps">;

/** Ratings of word-book cards that the server could not be told of. */
export const unsentRatings = stored<UnsentRating[]>("ratings", (all) =>
  all.every(({ word }) => typeof word === "string"),
);

/** A card is rated once for each count of `reps`, which makes the server ignore a second copy. */
export const ratingId = ({ language, word, reps }: Rated) => `${language} ${word} ${reps}`;

const queued = () => unsentRatings.get() ?? [];

export function queueRating(rating: UnsentRating): void {
  if (queued().some((it) => ratingId(it) === ratingId(rating))) return;
  unsentRatings.set([...queued(), rating]);
}

function remove(rating: UnsentRating): void {
  const rest = queued().filter((it) => ratingId(it) !== ratingId(rating));
  unsentRatings.set(rest.length > 0 ? rest : undefined);
  void queryClient.invalidateQueries(trpc.wordbook.pathFilter());
}

export const ratings: Tray<UnsentRating[]> = {
  parcels: () =>
    queued().map((rating) => ({
      id: ratingId(rating),
      async send(signal) {
        const { due } = await api.wordbook.rate.mutate(rating, { signal });
        // Or the card would be due again until the book has been fetched.
        queryClient.setQueryData(
          trpc.wordbook.cards.queryKey({ timeZone: rating.timeZone }),
          (cards) =>
            cards?.map((card) =>
              ratingId(card) === ratingId(rating) ? { ...card, due, isDue: false } : card,
            ),
        );
        remove(rating);
      },
      drop: () => remove(rating),
    })),
  pack: unsentRatings.get,
  unpack(packed) {
    for (const rating of packed) queueRating(rating);
  },
};
