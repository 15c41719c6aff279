"use client";

import { useSyncExternalStore } from "react";
import { outbox } from "../../platform/outbox";
import { ratingId, unsentRatings } from "../../platform/outbox/ratings";
import { useStored } from "../../platform/storage";
import { Notice } from "../../ui/states";
import { useWordsText } from "./text";

/** Says how many ratings wait in the outbox, once they have failed to leave it. */
export function UnsentRatings() {
  const text = useWordsText();
  const unsent = useStored(unsentRatings);
  const isHeld = useSyncExternalStore(
    outbox.subscribe,
    () => Boolean(unsent?.some((it) => outbox.holdUpOf(ratingId(it)))),
    () => false,
  );
  return unsent && isHeld && <Notice>{text.unsent(unsent.length)}</Notice>;
}
