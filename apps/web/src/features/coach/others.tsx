"use client";

import { useQuery } from "@tanstack/react-query";
import { trpc } from "../../platform/api";
import type { GameView } from "../../platform/game-view";
import { Distribution, Figures, winRate } from "../../ui/figures";
import { Pending } from "../../ui/states";
import { useReviewText } from "./text";

/** How everyone else did on a finished game's puzzle. */
export function Others({ game }: { game: GameView }) {
  const text = useReviewText();
  const { data, error, refetch } = useQuery(trpc.coach.others.queryOptions({ gameId: game.id }));
  if (!data) return <Pending error={error} retry={refetch} />;
  if (data.played === 0) return <p className="text-sm text-soft">{text.nobody}</p>;

  const hasWon = game.status === "won";
  return (
    <>
      <Figures
        items={[
          { label: text.players, value: data.played },
          { label: text.winRate, value: winRate(data.won, data.played) },
          ...(hasWon ? [{ label: text.ahead, value: winRate(data.behind, data.played) }] : []),
        ]}
      />
      <Distribution
        distribution={data.distribution}
        highlight={hasWon ? game.rows.length : undefined}
      />
    </>
  );
}
