"use client";

import type { Rounds } from "./round";
import { useRoundText } from "./text";

export type Standing = Omit<Rounds["results"]["players"][number], "results">;

/** Ranks, names and points, at the size of the text around them. */
export function Standings({ players }: { players: readonly (Standing & { gained?: number })[] }) {
  const text = useRoundText();
  return (
    <ol aria-label={text.standings} className="flex flex-col gap-1">
      {players.map(({ id, rank, nickname, points, gained, isYou }) => (
        <li
          key={id}
          className={`flex items-baseline gap-2 rounded-lg border bg-card px-3 py-1 tabular-nums ${isYou ? "border-accent" : ""}`}
        >
          <span className="min-w-[2.2em] font-bold text-accent">
            {rank ? text.place(rank) : "–"}
          </span>
          <bdi className="min-w-0 flex-1 truncate font-bold">{nickname}</bdi>
          {gained ? <span className="text-[0.7em] text-soft">+{gained}</span> : null}
          <span className="whitespace-nowrap">{text.points(points)}</span>
        </li>
      ))}
    </ol>
  );
}

/** By place: the winner stands in the middle, and highest. */
const ORDERS = ["order-2", "order-1", "order-3"];
const HEIGHTS = ["h-[6em]", "h-[4.4em]", "h-[3.2em]"];

export function Podium({ players }: { players: readonly Standing[] }) {
  const text = useRoundText();
  const best = players.slice(0, ORDERS.length).filter(({ rank }) => rank !== null);
  if (best.length === 0) return <p className="text-center text-soft">{text.noneSolved}</p>;
  return (
    <ol aria-label={text.standings} className="flex items-end justify-center gap-2 text-center">
      {best.map(({ id, rank, nickname, points }, i) => (
        <li key={id} className={`flex w-1/3 min-w-0 flex-col gap-1 ${ORDERS[i]}`}>
          <bdi className="font-bold text-[1.4em] leading-tight [overflow-wrap:anywhere]">
            {nickname}
          </bdi>
          <span className="tabular-nums">{text.points(points)}</span>
          <span
            className={`grid place-items-center rounded-t-xl ${HEIGHTS[(rank ?? 1) - 1]} ${rank === 1 ? "bg-accent text-on-accent" : "bg-wash"}`}
          >
            <span className="font-bold font-serif text-[1.8em]">{text.place(rank ?? 1)}</span>
          </span>
        </li>
      ))}
    </ol>
  );
}
