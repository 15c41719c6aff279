"use client";

import { localeOf } from "@itsumoji/core/gloss";
import { grouped } from "../../platform/text";
import { isLevel, podiumOf } from "./podium";
import type { Rounds } from "./round";
import { useRoundText } from "./text";

export type Standing = Omit<Rounds["watch"]["players"][number], "gained">;

/** Ranks, names and points, at the size of the text around them. */
export function Standings({ players }: { players: readonly (Standing & { gained?: number })[] }) {
  const text = useRoundText();
  return (
    <ol aria-label={text.standings} className="flex flex-col gap-1">
      {players.map(({ id, rank, nickname, points, seconds, gained, isYou }) => (
        <li
          key={id}
          className={`flex items-baseline gap-2 rounded-lg border bg-card px-3 py-1 tabular-nums ${isYou ? "border-accent" : ""}`}
        >
          <span className="min-w-[2.2em] font-bold text-accent">
            {rank ? text.place(rank) : "–"}
          </span>
          <bdi className="min-w-0 flex-1 truncate font-bold">{nickname}</bdi>
          <span className="whitespace-nowrap text-[0.7em] text-soft empty:hidden">
            {isLevel({ rank, points }, players)
              ? text.seconds(seconds)
              : gained
                ? `+${grouped(gained)}`
                : null}
          </span>
          <span className="whitespace-nowrap">{text.points(points)}</span>
        </li>
      ))}
    </ol>
  );
}

/** From the first step: the winner stands in the middle, and highest. */
const ORDERS = ["order-2", "order-1", "order-3"];
const HEIGHTS = ["h-[6em]", "h-[4.4em]", "h-[3.2em]"];
const NAMES_ON_A_STEP = 3;
/** In Latin letters. A wider name is set smaller, so that it is not broken in the middle. */
const LARGE_NAME = 7;

const widthOf = (name: string) => name.length * (localeOf(name) === "ja" ? 1.5 : 1);

export function Podium({ players }: { players: readonly Standing[] }) {
  const text = useRoundText();
  const { steps, level } = podiumOf(players);
  if (steps.length === 0) return <p className="text-center text-soft">{text.noneSolved}</p>;
  return (
    <div className="flex flex-col gap-2 text-center">
      <ol aria-label={text.standings} className="flex items-end justify-center gap-2">
        {steps.map(({ rank, first, sharing }, i) => (
          <li key={rank} className={`flex w-1/3 min-w-0 flex-col gap-1 ${ORDERS[i]}`}>
            {sharing.slice(0, NAMES_ON_A_STEP).map(({ id, nickname }) => (
              <bdi
                key={id}
                className={`font-bold leading-tight [overflow-wrap:anywhere] ${sharing.length > 1 || widthOf(nickname) > LARGE_NAME ? "text-[0.9em]" : "text-[1.4em]"}`}
              >
                {nickname}
              </bdi>
            ))}
            {sharing.length > NAMES_ON_A_STEP && text.more(sharing.length - NAMES_ON_A_STEP)}
            <span className="tabular-nums">{text.points(first.points)}</span>
            {isLevel(first, players) && (
              <span className="text-[0.8em] text-soft tabular-nums">
                {text.seconds(first.seconds)}
              </span>
            )}
            <span
              className={`grid place-items-center rounded-t-xl ${HEIGHTS[rank - 1]} ${rank === 1 ? "bg-accent text-on-accent" : "bg-wash"}`}
            >
              <span className="font-bold font-serif text-[1.8em]">{text.place(rank)}</span>
            </span>
          </li>
        ))}
      </ol>
      {level[0] && (
        <p className="line-clamp-3 text-[0.8em] text-soft leading-snug">
          {text.level(
            text.points(level[0].points),
            level.map(({ nickname }) => nickname),
          )}
        </p>
      )}
    </div>
  );
}
