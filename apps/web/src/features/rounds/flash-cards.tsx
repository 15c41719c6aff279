"use client";

import { localeOf } from "@itsumoji/core/gloss";
import type { LanguageId } from "@itsumoji/core/language";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { trpc } from "../../platform/api";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Meaning } from "../../ui/meaning";
import { Pending } from "../../ui/states";
import { WordDetails } from "../../ui/word";
import { useRoundReasons } from "./round";

const useText = defineText({
  en: {
    card: (index: number, count: number) => `Card ${index} of ${count}`,
    turn: "Turn the card",
    next: "Next card",
    again: "From the first card",
    back: "Previous card",
  },
  ja: {
    card: (index, count) => `${count}枚中${index}枚目`,
    turn: "カードをめくる",
    next: "次のカード",
    again: "最初のカードへ",
    back: "前のカード",
  },
});

interface FlashCardsProps {
  roundId: string;
  language: LanguageId;
}

/** An assigned round's words, one at a time: what it is asked by, and then the word. */
export function FlashCards({ roundId, language }: FlashCardsProps) {
  const [text, reasons] = [useText(), useRoundReasons()];
  const {
    data: cards,
    error,
    refetch,
  } = useQuery(trpc.rounds.flashCards.queryOptions({ roundId }, { gcTime: 0 }));
  /** Each card is two steps: its front, and its back. */
  const [step, setStep] = useState(0);
  const index = Math.floor(step / 2);
  const card = cards?.[index];
  if (!cards || !card) return <Pending error={error} reasons={reasons} retry={refetch} />;
  const isTurned = step % 2 === 1;
  const kanji = card.spellings.find((it) => /\p{sc=Han}/u.test(it));
  const unexplained = kanji ?? "？".repeat(card.word.length);
  const front = card.prompt || (card.meanings.length === 0 ? unexplained : "");
  return (
    <div className="flex flex-col gap-2">
      <div aria-live="polite" className="card flex min-h-52 flex-col gap-3">
        <p className="text-center text-soft text-xs">{text.card(index + 1, cards.length)}</p>
        <p
          lang={localeOf(front)}
          className="text-center font-serif text-2xl [overflow-wrap:anywhere]"
        >
          {front || <Meaning info={card} language={language} />}
        </p>
        {isTurned && (
          <div className="border-t pt-3">
            <WordDetails info={card} language={language} />
          </div>
        )}
      </div>
      <div className="grid grid-cols-2 gap-2">
        <Button disabled={index === 0} onClick={() => setStep(2 * (index - 1))}>
          {text.back}
        </Button>
        <Button onClick={() => setStep((step + 1) % (2 * cards.length))}>
          {!isTurned ? text.turn : index + 1 < cards.length ? text.next : text.again}
        </Button>
      </div>
    </div>
  );
}
