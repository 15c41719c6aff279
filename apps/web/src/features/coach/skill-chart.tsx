"use client";

import { meanScore } from "@itsumoji/core/review";
import { defineText } from "../../platform/text";
import { Figures } from "../../ui/figures";
import { LineChart } from "../../ui/line-chart";
import { useReviewText } from "./text";

const useText = defineText({
  en: { latest: "Latest skill", skill: "Mean skill", luck: "Mean luck" },
  ja: { latest: "最新の実力", skill: "実力の平均", luck: "運の平均" },
});

interface SkillChartProps {
  title: string;
  /** Oldest first. */
  games: readonly { date: string; skill: number; luck: number | null }[];
}

/** Some reviewed games' mean scores, and their skill in order. */
export function SkillChart({ title, games }: SkillChartProps) {
  const text = useText();
  const names = useReviewText();
  const skills = games.map((game) => game.skill);
  return (
    <>
      <Figures
        items={[
          { label: text.latest, value: skills.at(-1) },
          { label: text.skill, value: meanScore(skills) },
          { label: text.luck, value: meanScore(games.map((game) => game.luck)) ?? "–" },
        ]}
      />
      <LineChart
        title={title}
        ticks={[0, 50, 100]}
        points={games.map(({ date, skill }, x) => ({
          x,
          y: skill,
          label: date,
          value: `${names.skill} ${skill}`,
        }))}
      />
    </>
  );
}
