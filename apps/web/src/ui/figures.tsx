"use client";

import type { ReactNode } from "react";
import { defineText, plural } from "../platform/text";

const useText = defineText({
  en: {
    played: "Played",
    winRate: "Win rate",
    streak: "Streak",
    best: "Best streak",
    distribution: "Wins by number of guesses",
    bar: (guesses: number, wins: number) =>
      `${plural(guesses, "guess", "guesses")}: ${plural(wins, "win")}`,
  },
  ja: {
    played: "プレイ回数",
    winRate: "正解率",
    streak: "連続記録",
    best: "最長記録",
    distribution: "正解までの回数",
    bar: (guesses, wins) => `${guesses}回目で正解：${wins}ゲーム`,
  },
});

/** A row of large numbers, each over its name. */
export function Figures({ items }: { items: readonly { label: string; value: ReactNode }[] }) {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(3.5rem,1fr))] gap-1 text-center">
      {items.map(({ label, value }) => (
        <div key={label} className="flex flex-col-reverse justify-end">
          <dt className="text-soft text-xs">{label}</dt>
          <dd className="font-bold text-xl tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Rounding never hides a loss behind 100%, or a win behind 0%. */
export function winRate(won: number, played: number): string {
  if (played === 0) return "–";
  const [least, most] = [won > 0 ? 1 : 0, won < played ? 99 : 100];
  return `${Math.min(most, Math.max(least, Math.round((100 * won) / played)))}%`;
}

export function RecordFigures(props: {
  played: number;
  won: number;
  currentStreak?: number;
  maxStreak?: number;
}) {
  const text = useText();
  const items = [
    { label: text.played, value: props.played },
    { label: text.winRate, value: winRate(props.won, props.played) },
    { label: text.streak, value: props.currentStreak },
    { label: text.best, value: props.maxStreak },
  ];
  return <Figures items={items.filter(({ value }) => value !== undefined)} />;
}

interface DistributionProps {
  distribution: Readonly<Record<string, number>>;
  /** The bar to pick out: this game's number of guesses. */
  highlight?: number;
}

export function Distribution({ distribution, highlight }: DistributionProps) {
  const text = useText();
  const most = Math.max(1, ...Object.values(distribution));
  return (
    <ol aria-label={text.distribution} className="flex flex-col gap-1 text-xs tabular-nums">
      {Object.entries(distribution).map(([guesses, wins]) => (
        <li key={guesses} className="flex items-center gap-2">
          <span className="sr-only">{text.bar(Number(guesses), wins)}</span>
          <span aria-hidden className="w-4 text-right text-soft">
            {guesses}
          </span>
          <span aria-hidden className="flex-1">
            <span
              className={`block min-w-fit rounded-r px-1.5 py-px text-right font-bold ${Number(guesses) === highlight ? "bg-correct text-on-correct" : "bg-absent text-on-absent"}`}
              style={{ width: `${(100 * wins) / most}%` }}
            >
              {wins}
            </span>
          </span>
        </li>
      ))}
    </ol>
  );
}
