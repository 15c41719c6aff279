"use client";

import { puzzleShape } from "@itsumoji/core/game";
import { languages } from "@itsumoji/core/language";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../../platform/api";
import { Button } from "../../../ui/button";
import { TextField } from "../../../ui/fields";
import { Distribution, Figures } from "../../../ui/figures";
import { Section } from "../../../ui/page";
import { Scroller } from "../../../ui/scroller";
import { useAction } from "../action";
import { Loaded } from "../loaded";
import { useStudioText } from "../shared-text";
import type { Admin, StudioList } from "../types";
import { usePublishText } from "./text";

const SHOWN = 100;
const ASK_EVERY_MS = 700;

type Solved = Extract<Admin["versions"]["analyse"], { state: "done" }>;

function SolvedGames({ list, solved }: { list: StudioList; solved: Solved }) {
  const [text, studio] = [usePublishText(), useStudioText()];
  const [search, setSearch] = useState("");
  const { letters } = languages[list.language].compose(search);
  const games = solved.games.filter((game) => game.at(-1)?.includes(letters));
  const distribution = Object.fromEntries(
    Array.from({ length: solved.games[0]?.length ?? 0 }, (_, i) => [
      i + 1,
      solved.games.filter((game) => game.length === i + 1).length,
    ]),
  );
  const limitOf = ([word = ""]: readonly string[]) => puzzleShape(list, word.length).maxGuesses;
  const figures = [
    {
      label: text.opener,
      value: (
        <span lang={list.language} className="text-base">
          {solved.start}
        </span>
      ),
    },
    { label: text.mean, value: solved.mean.toFixed(2) },
    { label: text.losses, value: solved.losses },
  ];
  return (
    <>
      <Figures items={figures} />
      <Distribution distribution={distribution} />
      {!solved.proved && <p className="text-soft text-xs">{text.bestFound}</p>}
      <TextField label={text.findAnswer} type="search" value={search} onChange={setSearch} />
      <Scroller label={text.path}>
        <table className="table-plain">
          <thead className="break-keep">
            <tr>
              {[studio.word, text.guesses, text.path].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody lang={list.language}>
            {games.slice(0, SHOWN).map((game) => (
              <tr key={game.at(-1)}>
                <td className="whitespace-nowrap font-bold">{game.at(-1)}</td>
                <td className={game.length > limitOf(game) ? "font-bold text-accent" : ""}>
                  {game.length}
                </td>
                <td className="break-keep text-soft">{game.join(" → ")}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {games.length > SHOWN && (
          <p className="border-t p-2 text-sm text-soft">{studio.more(games.length - SHOWN)}</p>
        )}
      </Scroller>
    </>
  );
}

/** Each answer's difficulty, as the solver's number of guesses, hardest first. */
export function Difficulty({
  list,
  review,
}: {
  list: StudioList;
  review: Admin["versions"]["review"];
}) {
  const text = usePublishText();
  const query = useQuery({
    queryKey: ["difficulty", list.id, review.version, review.revision, review.maxGuesses],
    queryFn: () => api.admin.versions.analyse.mutate({ list: list.id }),
    refetchInterval: ({ state }) => state.data?.state === "running" && ASK_EVERY_MS,
    refetchOnWindowFocus: false,
  });
  const { run, isPending, notice } = useAction();
  const retry = () =>
    run(async () => {
      await api.admin.versions.analyse.mutate({ list: list.id, retry: true });
      await query.refetch();
    });
  const isOutOfTouch = query.isError && query.data?.state === "running";
  return (
    <Section title={text.difficulty}>
      <Loaded query={isOutOfTouch ? { ...query, data: undefined } : query}>
        {(analysis) =>
          analysis.state === "running" ? (
            <label className="flex flex-col gap-2 text-sm text-soft">
              {text.solving}
              <progress
                className="h-2 w-full overflow-hidden rounded-full [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-wash [&::-webkit-progress-value]:bg-accent"
                value={Math.max(0.03, analysis.progress)}
              />
            </label>
          ) : analysis.state === "failed" ? (
            <>
              <p role="status" className="text-sm text-soft">
                {text.failed}
              </p>
              {notice}
              <Button small className="self-start" disabled={isPending} onClick={retry}>
                {text.retry}
              </Button>
            </>
          ) : analysis.state === "too-large" ? (
            <p className="text-sm text-soft">{text.tooLarge(analysis.answers, analysis.guesses)}</p>
          ) : (
            <SolvedGames list={list} solved={analysis} />
          )
        }
      </Loaded>
    </Section>
  );
}
