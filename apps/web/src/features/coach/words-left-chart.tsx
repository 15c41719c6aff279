"use client";

import { grouped } from "../../platform/text";
import { useReviewText } from "./text";

const [WIDTH, HEIGHT] = [300, 150];
const PLOT = { left: 24, right: WIDTH - 20, top: 18, bottom: HEIGHT - 34 };

/** Two games' candidates, from the start to the last guess, on a logarithmic scale. */
export function WordsLeftChart({ own, solver }: { own: number[]; solver: number[] }) {
  const text = useReviewText();
  const steps = Math.max(own.length, solver.length);
  const most = Math.max(...own, ...solver);
  const x = (turn: number) => PLOT.left + (turn * (PLOT.right - PLOT.left)) / (steps - 1);
  const y = (count: number) =>
    PLOT.bottom - (Math.log1p(count) / Math.log1p(most)) * (PLOT.bottom - PLOT.top);

  const series = (counts: number[], isOwn: boolean) => (
    <g className={isOwn ? "text-accent" : "text-soft"} fill="currentColor">
      <polyline
        points={counts.map((count, turn) => `${x(turn)},${y(count)}`).join(" ")}
        fill="none"
        stroke="currentColor"
        strokeWidth={isOwn ? 2 : 1.25}
        strokeDasharray={isOwn ? undefined : "4 3"}
      />
      {counts.map((count, turn) => {
        const other = (isOwn ? solver : own)[turn] ?? -1;
        return (
          <g key={turn} transform={`translate(${x(turn)} ${y(count)})`}>
            <circle r={isOwn ? 3 : 2} />
            {(isOwn || count !== other) && (
              <text
                x={count >= other ? 5 : -5}
                y={count >= other ? -7 : 13}
                fontWeight={isOwn ? 700 : 400}
              >
                {grouped(count)}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );

  return (
    <figure className="flex flex-col gap-1">
      <svg
        role="img"
        aria-label={`${text.you}: ${own.join(", ")}. ${text.solver}: ${solver.join(", ")}.`}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        fontSize={11}
        textAnchor="middle"
      >
        <path d={`M${PLOT.left} ${PLOT.bottom}H${PLOT.right}`} className="stroke-line" />
        {Array.from({ length: steps }, (_, turn) => (
          <text key={turn} x={x(turn)} y={HEIGHT - 4} className="fill-soft">
            {turn || text.start}
          </text>
        ))}
        {series(solver, false)}
        {series(own, true)}
      </svg>
      <figcaption aria-hidden className="flex items-center justify-center gap-2 text-soft text-xs">
        <span className="w-5 border-accent border-t-2" />
        {text.you}
        <span className="ml-3 w-5 border-soft border-t-2 border-dashed" />
        {text.solver}
      </figcaption>
    </figure>
  );
}
