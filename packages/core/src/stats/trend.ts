import { type Day, daysBetween, weekStart } from "../calendar";
import type { Result } from "./tally";

export interface Trend {
  readonly period: "day" | "week" | "month" | "year";
  /** One for each period with a win, oldest first. `day` is the period's first date. */
  readonly points: readonly { readonly day: Day; readonly mean: number; readonly wins: number }[];
}

const PERIODS = [
  { period: "day", upToDays: 28, start: (day: Day) => day },
  { period: "week", upToDays: 210, start: weekStart },
  { period: "month", upToDays: 1830, start: (day: Day) => `${day.slice(0, 7)}-01` },
] as const;
const YEARS = { period: "year", start: (day: Day) => `${day.slice(0, 4)}-01-01` } as const;

/** Mean guesses in games won, by the shortest period that keeps a chart readable. */
export function trend(results: readonly (Result & { readonly day: Day })[]): Trend {
  const wins = results
    .filter((result) => result.status === "won")
    .sort((a, b) => (a.day < b.day ? -1 : Number(a.day > b.day)));
  const [first, last] = [wins[0], wins.at(-1)];
  const span = first && last ? daysBetween(first.day, last.day) : 0;
  const { period, start } = PERIODS.find(({ upToDays }) => span <= upToDays) ?? YEARS;
  const sums = new Map<Day, { turns: number; wins: number }>();
  for (const win of wins) {
    const day = start(win.day);
    const sum = sums.get(day) ?? { turns: 0, wins: 0 };
    sums.set(day, { turns: sum.turns + win.turns, wins: sum.wins + 1 });
  }
  const points = [...sums].map(([day, sum]) => ({
    day,
    mean: sum.turns / sum.wins,
    wins: sum.wins,
  }));
  return { period, points };
}
