"use client";

import { placedLetters, type Row } from "@itsumoji/core/game";
import { useMarkText } from "../../ui/board/mark-text";
import { useScript } from "../../ui/board/script";
import { OpenRow } from "../../ui/board/tile";
import { TextInput } from "../../ui/typing/text-input";
import { useWatch } from "../../ui/typing/use-draft";
import type { GuessEntry } from "./use-guess-entry";
import { usePlaces } from "./use-places";

/** Apart from `DraftRow`, so that a key press does not work the clues out again. */
function TypedTiles({ entry, known }: { entry: GuessEntry; known?: (string | undefined)[] }) {
  const letters = useWatch(entry.draft, (shown) => shown.letters);
  const pending = useWatch(entry.draft, (shown) => shown.pending);
  return (
    <OpenRow
      active
      {...entry.shape}
      letters={letters}
      pending={pending}
      known={known}
      refusals={entry.refusals}
    />
  );
}

/** The row being typed, under the scored `rows`. */
export function DraftRow({ entry, rows }: { entry: GuessEntry; rows: readonly Row[] }) {
  const { shared } = useMarkText();
  const script = useScript();
  const placed = placedLetters(entry.shape.length, rows);
  const known = usePlaces(entry.shape, rows)?.map((letters, i) => {
    const letter = placed[i];
    return letter ? script(letter) : shared(letters);
  });
  return (
    <div className="relative w-fit">
      <TypedTiles entry={entry} known={known} />
      <TextInput
        draft={entry.draft}
        onSubmit={entry.submit}
        onOverflow={entry.overflow}
        onSpelling={entry.takeSpelling}
      />
    </div>
  );
}
