"use client";

import { FOUR_BOARDS, type GameKind, isDailyKind } from "@itsumoji/core/game";
import { skipToken, useQuery } from "@tanstack/react-query";
import { api, type Outputs, queryClient, trpc } from "../../platform/api";
import { listOptions } from "../../platform/lists";
import { useSettings } from "../../platform/settings";
import { defineText, formatDay, plural } from "../../platform/text";
import { Section } from "../../ui/page";
import { Empty, Failed, Loading } from "../../ui/states";
import { askSolver } from "../../workers/solver";
import { poolOf, weighedWordsOptions, wordsOf } from "../../workers/solver-words";
import { SkillChart } from "./skill-chart";
import { COMPUTED } from "./use-game-words";

type Game = Outputs["coach"]["skill"][number];

const useText = defineText({
  en: {
    title: "Skill over time",
    empty: "Finish a game without help, and its skill and luck appear here.",
    recent: (games: number) => `Your last ${games === 1 ? "game" : `${games} games`} without help.`,
    working: (games: number) => `Reviewing ${plural(games, "game")}…`,
  },
  ja: {
    title: "実力の推移",
    empty: "お助けなしでゲームを終えると、実力と運がここに表示されます。",
    recent: (games) => `お助けなしで遊んだ最近の${games}ゲームです。`,
    working: (games) => `残り${games}ゲームを振り返っています…`,
  },
});

const SHORT_DATE = { month: "short", day: "numeric" } as const;

/** Reviews a game here in the browser, and has the server keep its scores. */
async function score(list: string, kind: GameKind, game: Game) {
  const { id: gameId, version, hard, hints, answer, otherAnswers, guesses } = game;
  const [file, summary] = await Promise.all([
    queryClient.fetchQuery(weighedWordsOptions(list, version, answer.length)),
    queryClient.fetchQuery({ ...listOptions(list), staleTime: 60_000 }).catch(() => undefined),
  ]);
  const { language, length, maxGuesses } = file;
  const pool = poolOf(file, kind, answer);
  const rules = { language, length, maxGuesses, hard, hints };
  const four = { ...rules, maxGuesses: FOUR_BOARDS.maxGuesses };
  const { skill, luck } = await askSolver(wordsOf(file, pool, summary?.blocked), (solver) =>
    otherAnswers.length > 0
      ? solver.reviewBoards(four, guesses, [answer, ...otherAnswers])
      : solver.scores(rules, guesses, answer),
  );
  const scores = { skill, luck };
  await api.coach.saveScores.mutate({ gameId, ...scores });
  return scores;
}

/** Skill and luck in the latest games of one kind. Games not yet reviewed are filled in, newest first. */
export function SkillOverTime({ list, kind }: { list: string; kind: GameKind }) {
  const text = useText();
  const { locale } = useSettings();
  const options = trpc.coach.skill.queryOptions({ list, kind });
  const games = useQuery(options);
  const waiting = games.data?.filter((game) => !game.review) ?? [];
  const next = waiting.at(-1);
  const scoring = useQuery({
    ...COMPUTED,
    gcTime: 0,
    queryKey: ["scores", next?.id],
    queryFn: next
      ? async () => {
          const review = await score(list, kind, next);
          // A refetch that began before the save would bring the game back unscored.
          await queryClient.cancelQueries({ queryKey: options.queryKey });
          queryClient.setQueryData(options.queryKey, (all) =>
            all?.map((game) => (game.id === next.id ? { ...game, review } : game)),
          );
          return review;
        }
      : skipToken,
  });

  const scored =
    games.data?.flatMap((game) => (game.review ? { ...game, ...game.review } : [])) ?? [];
  const dateOf = (game: Game) =>
    game.day && isDailyKind(kind)
      ? formatDay(game.day, locale, SHORT_DATE)
      : new Date(game.finishedAt ?? 0).toLocaleDateString(locale, SHORT_DATE);
  const failed = [games, scoring].find((query) => query.error);

  return (
    <Section title={text.title}>
      {games.isPending && <Loading />}
      {games.data?.length === 0 && <Empty>{text.empty}</Empty>}
      {scored.length > 0 && (
        <SkillChart
          title={text.title}
          games={scored.map((game) => ({ ...game, date: dateOf(game) }))}
        />
      )}
      {failed ? (
        <Failed error={failed.error} retry={failed.refetch} />
      ) : (
        Boolean(games.data?.length) && (
          <p className="text-soft text-xs">
            {next ? text.working(waiting.length) : text.recent(scored.length)}
          </p>
        )
      )}
    </Section>
  );
}
