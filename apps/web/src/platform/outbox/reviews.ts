import { api, type Inputs, queryClient, trpc } from "../api";
import { stored } from "../storage";
import type { Tray } from "./queue";

export type OutsideReview = Inputs["coach"]["keepOutsideReview"];
type Named = Pick<OutsideReview, "list" | "answer">;

/** Reviews of games played elsewhere that the server does not have yet. */
export const unsentReviews = stored<OutsideReview[]>("reviews", (all) =>
  all.every(({ answer }) => typeof answer === "string"),
);

export const isSameGame = (one: Named, other: Named) =>
  one.list === other.list && one.answer === other.answer;

const queued = () => unsentReviews.get() ?? [];

function keepOnly(isKept: (review: OutsideReview) => boolean): void {
  const rest = queued().filter(isKept);
  unsentReviews.set(rest.length > 0 ? rest : undefined);
}

export function queueReview(review: OutsideReview): void {
  unsentReviews.set([...queued().filter((it) => !isSameGame(it, review)), review]);
}

export const unqueueReview = (game: Named) => keepOnly((it) => !isSameGame(it, game));

export const reviews: Tray<OutsideReview[]> = {
  parcels: () =>
    queued().map((review) => {
      // A correction that is made while this one is on its way must still be sent.
      const id = JSON.stringify(review);
      const drop = () => keepOnly((it) => JSON.stringify(it) !== id);
      return {
        id,
        drop,
        async send(signal) {
          await api.coach.keepOutsideReview.mutate(review, { signal });
          await queryClient.invalidateQueries(trpc.coach.outsideReviews.queryFilter());
          drop();
        },
      };
    }),
  pack: unsentReviews.get,
  unpack(packed) {
    for (const review of packed) queueReview(review);
  },
};
