import { meanGuesses, type Tally, type Trend } from "@itsumoji/core/stats";
import { useSettings } from "../../platform/settings";
import { formatDay } from "../../platform/text";
import { LineChart } from "../../ui/line-chart";
import { Section } from "../../ui/page";
import { useStatsText } from "./text";

const DATES: Record<Trend["period"], Intl.DateTimeFormatOptions> = {
  day: { month: "short", day: "numeric" },
  week: { month: "short", day: "numeric" },
  month: { year: "numeric", month: "short" },
  year: { year: "numeric" },
};

export function TrendSection({ figures }: { figures: Tally & { trend: Trend } }) {
  const text = useStatsText();
  const { locale } = useSettings();
  const { period, points } = figures.trend;
  const mean = meanGuesses(figures);
  if (mean === null || points.length < 2) return null;

  const means = points.map((point) => point.mean);
  const low = Math.max(1, Math.ceil(Math.min(...means)) - 1);
  const high = Math.floor(Math.max(...means)) + 1;
  return (
    <Section
      title={text.trend}
      actions={<span className="badge">{text.mean(mean.toFixed(2))}</span>}
    >
      <LineChart
        title={text.trend}
        ticks={Array.from({ length: high - low + 1 }, (_, i) => low + i)}
        points={points.map((point) => ({
          x: Date.parse(point.day),
          y: point.mean,
          label: formatDay(point.day, locale, DATES[period]),
          value: text.point(point.mean.toFixed(2), point.wins),
        }))}
      />
      <p className="text-soft text-xs">{text.lowerIsBetter(text.periods[period])}</p>
    </Section>
  );
}
