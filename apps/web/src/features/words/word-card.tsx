"use client";

import { languages } from "@itsumoji/core/language";
import { useQuery } from "@tanstack/react-query";
import { trpc } from "../../platform/api";
import type { GameView } from "../../platform/game-view";
import { listFileOptions } from "../../platform/lists";
import { changeSettings, useSettings } from "../../platform/settings";
import { Switch } from "../../ui/fields";
import { Loading, useErrorText } from "../../ui/states";
import { WordDetails } from "../../ui/word";
import { SpeakButton } from "./speak-button";
import { StarButton, type WordPlace } from "./star-button";
import { useWordsText } from "./text";

function Actions({
  spellings,
  ...place
}: WordPlace & { spellings: readonly string[] | undefined }) {
  return (
    <div className="-mr-1 flex shrink-0">
      <SpeakButton {...place} spellings={spellings} />
      <StarButton {...place} />
    </div>
  );
}

/** Listen and star, beside a game's revealed answer. */
export function AnswerStar({ game: { answer, rules, list } }: { game: GameView }) {
  return (
    answer && (
      <Actions
        word={answer.word}
        spellings={answer.spellings}
        language={rules.language}
        list={list}
      />
    )
  );
}

/** A guess's spellings, reading and meaning. */
export function WordCard({ word, language, list }: WordPlace & { list: GameView["list"] }) {
  const text = useWordsText();
  const errorText = useErrorText();
  const { romaji } = useSettings();
  const { data, error, isPending } = useQuery(
    trpc.words.lookUp.queryOptions(
      { list: list.id, version: list.version, words: [word] },
      { staleTime: "static" },
    ),
  );
  // With no network, a list that the browser has kept still knows its answers.
  const file = useQuery({ ...listFileOptions(list.id, list.version), enabled: Boolean(error) });
  const info = data?.[0] ?? file.data?.answers.find((answer) => answer.word === word);
  if (!info && isPending) return <Loading />;

  return (
    <>
      <div className="flex items-start justify-between gap-2 rounded-xl border bg-card px-3 py-2">
        <div className="min-w-0">
          {info || !error ? (
            <WordDetails
              isOpen
              info={info ?? { word, spellings: [], meanings: [] }}
              language={language}
            />
          ) : (
            <p className="text-sm text-soft">{errorText(error, text.reasons)}</p>
          )}
        </div>
        <Actions word={word} spellings={info?.spellings} language={language} list={list} />
      </div>
      {languages[language].romanize && (
        <Switch
          label={text.romaji}
          checked={romaji}
          onChange={(checked) => changeSettings({ romaji: checked })}
        />
      )}
    </>
  );
}
