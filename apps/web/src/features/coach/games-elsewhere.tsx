"use client";

import { useQuery } from "@tanstack/react-query";
import { reviewPath } from "../../platform/address";
import { trpc } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { Link } from "../../ui/button";
import { Section } from "../../ui/page";
import { SkillChart } from "./skill-chart";
import { useReviewText } from "./text";

const useText = defineText({
  en: {
    title: "Games played elsewhere",
    games: (count: number) => `Your last ${count === 1 ? "review" : `${count} reviews`}`,
  },
  ja: { title: "ほかのサイトで遊んだゲーム", games: (count) => `最近の振り返り（${count}件）` },
});

/** The trend of the games that a player reviewed at /review. Nothing, until there is one. */
export function GamesElsewhere() {
  const text = useText();
  const names = useReviewText();
  const { locale } = useSettings();
  const { data = [] } = useQuery(trpc.coach.outsideReviews.queryOptions());
  const games = data.map((game) => ({
    ...game,
    date: new Date(game.reviewedAt).toLocaleDateString(locale, { month: "short", day: "numeric" }),
  }));
  if (games.length === 0) return null;
  return (
    <div id="elsewhere">
      <Section title={text.title}>
        <SkillChart title={text.title} games={games} />
        <details>
          <summary className="py-2 text-sm">{text.games(games.length)}</summary>
          <ul className="divide-y">
            {games.toReversed().map((game) => (
              <li key={`${game.list} ${game.answer}`}>
                <Link
                  href={reviewPath({ ...game, limit: game.maxGuesses })}
                  className="flex min-h-11 items-center gap-3 text-sm hover:text-accent"
                >
                  <span className="text-soft">{game.date}</span>
                  <b translate="no" className="uppercase">
                    {game.answer}
                  </b>
                  <span className="ml-auto tabular-nums">
                    {names.skill} {game.skill}
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </details>
      </Section>
    </div>
  );
}
