"use client";

import { askBy } from "@itsumoji/core/nudge";
import { useState } from "react";
import { useReader } from "../../platform/definitions";
import { Button } from "../../ui/button";
import { WordDetails } from "../../ui/word";
import { type Card, rateCard } from "./book";
import { SpeakButton } from "./speak-button";
import { useWordsText } from "./text";

const RATINGS = ["again", "hard", "good", "easy"] as const;

/** What a word is recalled from: its definition, or its meaning with the word blanked out. */
export function Prompt({ card }: { card: Card }) {
  const text = useWordsText();
  const reader = useReader(card, card.language, true);
  if (reader.isLoading) return "…";
  const gloss = askBy(card, card.language, reader);
  if (!gloss) return text.initial(card.word.charAt(0));
  return <span lang={gloss.locale}>{gloss.text}</span>;
}

const focusOnMount = (element: HTMLElement | null) => element?.focus();

/** A meaning, then its word, then how well it was remembered. */
export function FlashCard({ card }: { card: Card }) {
  const text = useWordsText();
  const [isRevealed, setRevealed] = useState(false);
  return (
    <div className="flex flex-col gap-4">
      <div ref={focusOnMount} tabIndex={-1} className="card text-center outline-none">
        <p className="text-soft text-xs">{text.recall(card.word.length)}</p>
        <p className="py-4 font-serif text-xl [overflow-wrap:anywhere]">
          <Prompt card={card} />
        </p>
      </div>
      {isRevealed ? (
        <>
          <div
            ref={focusOnMount}
            tabIndex={-1}
            className="card flex items-start justify-between gap-2 outline-none"
          >
            <WordDetails info={card} language={card.language} />
            <SpeakButton {...card} />
          </div>
          <fieldset className="grid min-w-0 grid-cols-4 gap-1.5">
            <legend className="mb-2 text-sm">{text.how}</legend>
            {RATINGS.map((rating) => (
              <Button key={rating} className="px-0" onClick={() => rateCard(card, rating)}>
                {text.ratings[rating]}
              </Button>
            ))}
          </fieldset>
        </>
      ) : (
        <Button variant="primary" onClick={() => setRevealed(true)}>
          {text.reveal}
        </Button>
      )}
    </div>
  );
}
