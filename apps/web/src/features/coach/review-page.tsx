"use client";

import { languages } from "@itsumoji/core/language";
import { useQuery } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { type OutsideGame, reviewPath, useSearch, useUsualList } from "../../platform/address";
import { listOptions } from "../../platform/lists";
import { sharedLink } from "../../platform/shared-link";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { Failed, Loading, Notice } from "../../ui/states";
import { useListWords } from "../../workers/solver-words";
import { GameReview } from "./game-review";
import { KeepReview } from "./keep-review";
import { checkGame, readAddress } from "./outside-game";
import { OutsideGameForm } from "./outside-game-form";
import { useReviewPageText } from "./review-page-text";

/** The address of the game that was last typed in, until its review has been kept. */
let justTyped: string | undefined;

/** A game's form and then its review. It starts again whenever the address changes. */
function Reviewer({ search }: { search: string }) {
  const text = useReviewPageText();
  const usualList = useUsualList();
  const [typed, setTyped] = useState(() => readAddress(search, usualList));
  const [isSent, setSent] = useState(typed.guesses.length > 0);
  const [isNew, setNew] = useState(false);
  const { language } = useQuery(listOptions(typed.list)).data ?? {};
  const length = language && languages[language].read(typed.guesses[0] ?? "").length;
  const { words, name, lengths, error, retry } = useListWords(typed.list, length, "edited");
  const { game, problem } = useMemo(
    () => (isSent && words ? checkGame(typed, words) : {}),
    [isSent, typed, words],
  ) as Partial<ReturnType<typeof checkGame>>;
  const isWon = game?.guesses.at(-1) === game?.answer;
  const path =
    game &&
    reviewPath({
      ...typed,
      ...game.rules,
      guesses: game.guesses,
      // A game that used every turn needs its answer even if it was won.
      answer: isWon && game.guesses.length < game.rules.maxGuesses ? undefined : game.answer,
    });

  useEffect(() => {
    if (!isNew || !path || path === `/review${search}`) return;
    justTyped = path;
    history.pushState(null, "", path);
  }, [isNew, path, search]);

  function claim(): boolean {
    const isOwn = isNew || justTyped === path;
    justTyped = undefined;
    return isOwn;
  }

  const edit = (edited: OutsideGame, send = false) => {
    setTyped(edited);
    setSent(send);
    setNew(send);
  };

  if (!game || !words) {
    const isAwaited = isSent && !words && !error;
    if (isAwaited && !isNew) return <Loading />;
    return (
      <>
        <OutsideGameForm
          game={typed}
          words={words}
          listName={name}
          lengths={lengths}
          problem={problem}
          onChange={edit}
          onSubmit={(edited) => edit(edited, true)}
        />
        {error ? <Failed error={error} retry={retry} /> : isAwaited && <Loading />}
      </>
    );
  }
  return (
    <>
      {game.unknown.length > 0 && <Notice>{text.unknown(game.unknown)}</Notice>}
      {!isWon && <p className="text-center font-bold">{text.lost(game.answer)}</p>}
      <h2 className="sr-only">{text.submit}</h2>
      <GameReview
        words={words}
        listName={name ?? ""}
        rules={game.rules}
        guesses={game.guesses}
        answer={game.answer}
        withScores={(scores) => {
          const { answer, guesses, rules } = game;
          const { hard, hints, maxGuesses } = rules;
          const played = {
            list: typed.list,
            answer,
            guesses: [...guesses],
            hard,
            hints,
            maxGuesses,
          };
          return <KeepReview review={{ ...played, ...scores }} claim={claim} />;
        }}
      />
      <div className="flex flex-col gap-2">
        <p className="text-sm">{text.spoiler}</p>
        <div className="flex flex-wrap gap-2">
          <ShareButton text={() => text.shared(sharedLink(path ?? "/review"))} />
          <Button onClick={() => edit(typed)}>
            <Pencil aria-hidden />
            {text.edit}
          </Button>
          <Button
            onClick={() =>
              history.pushState(null, "", reviewPath({ ...typed, guesses: [], answer: undefined }))
            }
          >
            {text.another}
          </Button>
        </div>
      </div>
    </>
  );
}

/** Reviews a game that was played anywhere. */
export function ReviewPage() {
  const text = useReviewPageText();
  const search = useSearch();
  return (
    <Page title={text.title} lead={text.lead}>
      {search === undefined ? <Loading /> : <Reviewer key={search} search={search} />}
    </Page>
  );
}
