"use client";

import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useSyncExternalStore } from "react";
import { api, queryClient, trpc } from "../../platform/api";
import {
  isSameGame,
  type OutsideReview,
  queueReview,
  unqueueReview,
  unsentReviews,
} from "../../platform/outbox/reviews";
import { useSingleMutation } from "../../platform/single-mutation";
import { Button, Link } from "../../ui/button";
import { ErrorNotice } from "../../ui/states";
import { useReviewPageText } from "./review-page-text";

interface KeepReviewProps {
  review: OutsideReview;
  /** Whether the player has just typed the game in. One from a link may be someone else's. */
  claim(): boolean;
}

/** Puts the review of a game from elsewhere into the player's stats, or takes it out. */
export function KeepReview({ review, claim }: KeepReviewProps) {
  const text = useReviewPageText();
  const kept = useQuery(trpc.coach.outsideReviews.queryOptions()).data;
  const unsent = useSyncExternalStore(unsentReviews.subscribe, unsentReviews.get, () => undefined);
  const isThis = (it: Pick<OutsideReview, "list" | "answer" | "guesses">) =>
    isSameGame(it, review) && it.guesses.join() === review.guesses.join();
  const isWaiting = unsent?.some(isThis);
  const forget = useSingleMutation({
    async mutationFn() {
      const { list, answer } = review;
      unqueueReview(review);
      if (!kept?.some(isThis)) return;
      await api.coach.forgetOutsideReview.mutate({ list, answer });
      await queryClient.invalidateQueries(trpc.coach.outsideReviews.queryFilter());
    },
  });
  const keepOwn = useEffectEvent(() => claim() && queueReview(review));
  useEffect(() => void keepOwn(), []);

  return (
    <div data-keep className="flex min-h-9 flex-wrap items-center justify-center gap-2 text-sm">
      {isWaiting || kept?.some(isThis) ? (
        <>
          <Link href="/stats#elsewhere" className="underline">
            <span aria-live="polite">{isWaiting ? text.keeping : text.kept}</span>
          </Link>
          <Button small variant="quiet" onClick={() => forget.mutate()}>
            {text.forget}
          </Button>
        </>
      ) : (
        <Button small onClick={() => queueReview(review)}>
          {text.keep}
        </Button>
      )}
      <ErrorNotice error={forget.error} />
    </div>
  );
}
