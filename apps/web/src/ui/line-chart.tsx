export interface ChartPoint {
  /** Any rising scale, such as a time. */
  x: number;
  y: number;
  /** The point's place on the horizontal axis, in words. */
  label: string;
  value: string;
}

interface LineChartProps {
  title: string;
  /** In order of `x`. */
  points: readonly ChartPoint[];
  /** The values to draw lines at, from the lowest to the highest that the chart shows. */
  ticks: readonly number[];
}

const percent = (share: number) => `${(100 * share).toFixed(2)}%`;

/** A line that fills its width with text at a fixed size, and is a list to a screen reader. */
export function LineChart({ title, points, ticks }: LineChartProps) {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (point: ChartPoint) =>
    percent(last.x === first.x ? 0.5 : (point.x - first.x) / (last.x - first.x));
  const y = (value: number) => percent((high - value) / (high - low || 1));
  return (
    <figure className="relative pt-2 pr-2 pl-7 text-soft text-xs tabular-nums">
      <svg aria-hidden className="h-32 w-full overflow-visible">
        {ticks.map((tick) => (
          <g key={tick}>
            <line x2="100%" y1={y(tick)} y2={y(tick)} className="stroke-line" />
            <text x={-10} y={y(tick)} dy="0.35em" textAnchor="end" className="fill-soft">
              {tick}
            </text>
          </g>
        ))}
        {points.map((point, i) => {
          const before = points[i - 1] ?? point;
          return (
            <g key={point.x} className="fill-accent stroke-2 stroke-accent">
              <title>{`${point.label}: ${point.value}`}</title>
              <line x1={x(before)} y1={y(before.y)} x2={x(point)} y2={y(point.y)} />
              <circle cx={x(point)} cy={y(point.y)} r={points.length > 30 ? 1 : 2.5} />
            </g>
          );
        })}
      </svg>
      <div
        aria-hidden
        className={`mt-2 flex ${first === last ? "justify-center" : "justify-between"}`}
      >
        <span>{first.label}</span>
        {first !== last && <span>{last.label}</span>}
      </div>
      <ol aria-label={title} className="sr-only">
        {points.map((point) => (
          <li key={point.x}>{`${point.label}: ${point.value}`}</li>
        ))}
      </ol>
    </figure>
  );
}
