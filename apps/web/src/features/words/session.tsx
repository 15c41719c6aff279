"use client";

import { hasGap, isInflected } from "@itsumoji/core/lesson";
import { givesAway } from "@itsumoji/core/nudge";
import { X } from "lucide-react";
import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { useLesson } from "../../platform/lessons";
import type { RecallProps } from "../../platform/recall";
import { useSettings } from "../../platform/settings";
import { cardId } from "../../platform/word-book";
import { Button, IconButton } from "../../ui/button";
import { Credited } from "../../ui/credit";
import { ExampleText } from "../../ui/lesson";
import { DocumentTitle } from "../../ui/page";
import { WordDetails } from "../../ui/word";
import { type Card, rateCard, useDateText } from "./book";
import { Prompt } from "./flash-card";
import { useLearnText } from "./learn-text";
import { SpeakButton } from "./speak-button";
import { useWordsText } from "./text";
import { UnsentRatings } from "./unsent-ratings";

/** A new word is played only after this many have been shown, so that it must be recalled. */
const SHOWN_AHEAD = 4;

/** Enter moves on, as it has just ended the game. */
const focusOnMount = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

function CardFace({ card, isOpen }: { card: Card; isOpen?: boolean }) {
  return (
    <div data-card={card.word} className="relative rounded-xl border bg-card px-3 py-2">
      <WordDetails info={card} language={card.language} isOpen={isOpen} />
      <div className="absolute top-1 right-1">
        <SpeakButton {...card} />
      </div>
    </div>
  );
}

/** The meaning and the example with a gap take turns, so that a word is not tied to one clue. */
function Clue({ card }: { card: Card }) {
  const text = useWordsText();
  const { example, isLoading } = useLesson(card, card.language);
  const { locale } = useSettings();
  const isExampleTurn = card.reps % 2 === 1;
  if (isExampleTurn && isLoading) return "…";
  return (
    <div data-clue className="max-h-28 overflow-y-auto [overflow-wrap:anywhere]">
      {isExampleTurn &&
      example &&
      hasGap(example) &&
      !givesAway(example.translation, card, card.language) ? (
        <>
          <ExampleText gap example={example} language={card.language} />
          {isInflected(example, card) && (
            <p lang={locale} className="text-soft text-xs">
              {text.dictionaryForm}
            </p>
          )}
        </>
      ) : (
        <p className="font-serif text-lg leading-snug">
          <Prompt card={card} />
        </p>
      )}
    </div>
  );
}

interface SessionProps {
  title: string;
  /** The cards to play, in order. One leaves as it is rated. */
  due: readonly Card[];
  /** Words to show first, and then play. */
  fresh?: readonly Card[];
  done: number;
  Game: ComponentType<RecallProps>;
  onLeave(): void;
  /** What follows the last word. Without it, the session is left. */
  children?: ReactNode;
}

function Toolbar({ title, due, fresh = [], done, onLeave }: SessionProps) {
  const text = useWordsText();
  const total = done + due.length + fresh.length;
  return (
    <div className="flex h-10 items-center gap-3 pl-2 text-sm">
      <DocumentTitle>{title}</DocumentTitle>
      <h1 className="font-bold">{title}</h1>
      <div aria-hidden className="h-2 grow overflow-hidden rounded-full bg-absent">
        <div
          className="h-full bg-correct transition-[width]"
          style={{ width: `${(100 * done) / Math.max(1, total)}%` }}
        />
      </div>
      <span className="text-soft tabular-nums">{`${done} / ${total}`}</span>
      <IconButton icon={X} label={text.stop} onClick={onLeave} />
    </div>
  );
}

function NewWord({
  card,
  toolbar,
  children,
}: {
  card: Card;
  toolbar: ReactNode;
  children: ReactNode;
}) {
  return (
    <main className="mx-auto flex w-full max-w-lg flex-col gap-2.5 px-1.5 pb-8">
      {toolbar}
      <div className="flex flex-col gap-2.5 px-2">
        <h2 className="font-bold font-serif text-lg">{useLearnText().newWord}</h2>
        <Credited>
          <CardFace card={card} isOpen />
          {children}
        </Credited>
      </div>
    </main>
  );
}

/** Takes a player through some words, one at a time, to a visible end. */
export function Session(props: SessionProps) {
  const { due, fresh = [], Game, onLeave, children } = props;
  const [text, learnText, dateText] = [useWordsText(), useLearnText(), useDateText()];
  const [shown, setShown] = useState<readonly string[]>([]);
  // Held, because the book changes under a game: by its own rating, or on another device.
  const [held, setHeld] = useState<{ card: Card; backOn?: string }>();
  const toShow = due[0]
    ? undefined
    : fresh.slice(0, SHOWN_AHEAD).find((it) => !shown.includes(it.word));
  const next = due[0] ?? fresh[0];
  if (!held && !toShow && next) setHeld({ card: next });
  useEffect(() => {
    if (!held && !next && !children) onLeave();
  });

  const toolbar = <Toolbar {...props} />;
  if (held) {
    const { card, backOn } = held;
    return (
      <Game
        key={`${cardId(card)} ${card.reps}`}
        card={card}
        toolbar={toolbar}
        clue={<Clue card={card} />}
        onEnd={(rating) => setHeld({ card, backOn: rateCard(card, rating).dueDay })}
        result={
          <>
            <CardFace card={card} />
            <UnsentRatings />
            <Button ref={focusOnMount} variant="primary" onClick={() => setHeld(undefined)}>
              {next ? text.next : text.finish}
            </Button>
            <p className="text-center text-sm text-soft">
              {backOn && text.backOn(dateText(backOn))}
            </p>
          </>
        }
      />
    );
  }
  if (!toShow) return children;
  return (
    <NewWord card={toShow} toolbar={toolbar}>
      {/* The second press of a double one would be about a word that has not been seen. */}
      <div className="grid grid-cols-2 gap-2">
        <Button onClick={({ detail }) => detail > 1 || rateCard(toShow, "known")}>
          {learnText.knowIt}
        </Button>
        <Button
          ref={focusOnMount}
          variant="primary"
          onClick={() => setShown([...shown, toShow.word])}
        >
          {learnText.gotIt}
        </Button>
      </div>
    </NewWord>
  );
}
