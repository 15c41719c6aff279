"use client";

import type { WordInfo } from "@itsumoji/core/game";
import { infoOf } from "@itsumoji/core/gloss";
import { useQuery } from "@tanstack/react-query";
import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { failureOf } from "../../platform/api";
import type { GameView } from "../../platform/game-view";
import { listOptions } from "../../platform/lists";
import { stored } from "../../platform/storage";
import { Button, ButtonLink } from "../../ui/button";
import { Page } from "../../ui/page";
import { Empty, Failed, Loading, Notice, useErrorText } from "../../ui/states";
import { type Card, type Rating, useBook, useDateText, useRating } from "./book";
import { FlashCard, Prompt } from "./flash-card";
import { useWordsText } from "./text";
import { UnsentRatings } from "./unsent-ratings";

/** The game's own board, which the route provides. */
type Game = ComponentType<{
  list: string;
  setWord: {
    answer: WordInfo;
    banner: ReactNode;
    next(discard: () => void, game: GameView): ReactNode;
  };
}>;

/** The meaning is on the screen, so a word that is known takes one guess, or two among synonyms. */
function ratingOf({ status, rows, assisted }: GameView): Rating {
  if (status !== "won") return "again";
  return assisted || rows.length > 2 ? "hard" : "good";
}

/** The last game of a list that rated a card, and the card's `reps` at the time. */
const lastRated = (list: string) =>
  stored<{ gameId: string; reps: number }>(`rated.${list}`, (it) => Number.isInteger(it.reps));

interface RatedProps {
  card: Card;
  game: GameView;
  discard(): void;
  onNext(): void;
}

/** Rates the card as soon as its game is seen to be over, which a reload in between cannot lose. */
function Rated({ card, game, discard, onNext }: RatedProps) {
  const text = useWordsText();
  const errorText = useErrorText();
  const dateText = useDateText();
  const { mutate, data, error, isPending } = useRating(card);
  const rate = () => {
    const last = lastRated(card.listId).get();
    // The player left on this result, and the word has since come round again.
    if (last?.gameId === game.id && last.reps !== card.reps) return discard();
    lastRated(card.listId).set({ gameId: game.id, reps: card.reps });
    mutate(ratingOf(game));
  };
  const rateOnce = useEffectEvent(rate);
  useEffect(() => rateOnce(), []);
  const moveOn = () => {
    discard();
    onNext();
  };
  // A card that was removed on another device has nothing left to rate.
  const isSettled = data !== undefined || failureOf(error).code === "NOT_FOUND";
  return (
    <>
      {error && !isSettled && <Notice tone="error">{errorText(error)}</Notice>}
      <UnsentRatings />
      <Button disabled={isPending} onClick={isSettled ? moveOn : rate}>
        {text.next}
        {data && <span className="badge">{text.backOn(dateText(data.due))}</span>}
      </Button>
    </>
  );
}

function Round({ card, Game, onNext }: { card: Card; Game: Game; onNext(): void }) {
  const text = useWordsText();
  const list = useQuery(listOptions(card.listId));
  const { word } = card;
  const stillDue = useBook().data?.some((it) => it.word === word && it.isDue);
  const isGone = failureOf(list.error).code === "NOT_FOUND";
  useEffect(() => {
    if (isGone && !stillDue) onNext();
  });
  if (isGone) {
    return (
      <Page title={text.title} lead={text.listGone}>
        <FlashCard card={card} />
      </Page>
    );
  }
  return (
    <Game
      list={card.listId}
      setWord={{
        answer: infoOf(card),
        banner: (
          <p className="line-clamp-3 font-serif">
            <Prompt card={card} />
          </p>
        ),
        next: (discard, game) => (
          <Rated card={card} game={game} discard={discard} onNext={onNext} />
        ),
      }}
    />
  );
}

/** Plays each word that is due as a game, with its meaning as the clue. */
export function WordPractice({ Game }: { Game: Game }) {
  const text = useWordsText();
  const { data: cards, error, refetch, isFetchedAfterMount } = useBook();
  // Held, because a card stops being due while its result is still on the screen.
  const [card, setCard] = useState<Card>();
  const due = isFetchedAfterMount ? cards?.find((it) => it.isDue) : undefined;
  if (!card && due) setCard(due);

  if (card)
    return <Round key={card.word} card={card} Game={Game} onNext={() => setCard(undefined)} />;
  return (
    <Page title={text.title}>
      {error && !cards ? (
        <Failed error={error} retry={refetch} />
      ) : isFetchedAfterMount ? (
        <Empty action={<ButtonLink href="/words">{text.toBook}</ButtonLink>}>{text.done}</Empty>
      ) : (
        <Loading />
      )}
      <UnsentRatings />
    </Page>
  );
}
