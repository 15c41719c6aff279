"use client";

import { unsentRatings } from "../../platform/outbox/ratings";
import { useStored } from "../../platform/storage";
import { Notice } from "../../ui/states";
import { useWordsText } from "./text";

/** Says how many ratings wait in the outbox, if any do. */
export function UnsentRatings() {
  const text = useWordsText();
  const unsent = useStored(unsentRatings);
  return unsent && <Notice>{text.unsent(unsent.length)}</Notice>;
}
