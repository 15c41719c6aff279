"use client";

import { findBuiltInList } from "@itsumoji/core/site";
import { useQuery } from "@tanstack/react-query";
import { trpc } from "../../platform/api";
import type { GameView } from "../../platform/game-view";
import { useListName } from "../../platform/lists";
import { defineText } from "../../platform/text";
import { ButtonLink } from "../../ui/button";
import { useGameExtras } from "./extras";

const useText = defineText({
  en: { other: (list: string) => `Next: today’s ${list}`, learn: "Next: today’s words" },
  ja: { other: (list) => `次は「${list}」の問題へ`, learn: "次は今日の単語へ" },
});

/** After a daily, one thing stands out: a learner's words, another daily, or else the review. */
export function NextStep({ game }: { game: GameView }) {
  const text = useText();
  const nameOf = useListName();
  const { Review } = useGameExtras();
  const isDaily = game.kind === "daily";
  const today = useQuery({ ...trpc.stats.today.queryOptions(), enabled: isDaily });
  const isHome = findBuiltInList(game.list.id)?.isHome;
  // A beginner or a pupil is not sent on to the adults' lists.
  const other = today.data?.find(
    ({ id, status }) => isHome && id !== game.list.id && (status ?? "playing") === "playing",
  );
  const step =
    isHome === false
      ? { href: "/learn", label: text.learn }
      : other && { href: `/play/${other.id}`, label: text.other(nameOf(other)) };
  return (
    <div className="flex gap-2 *:grow">
      {isDaily && step && (
        <ButtonLink variant="primary" href={step.href} className="px-2">
          {step.label}
        </ButtonLink>
      )}
      {Review && game.rows.length > 0 && (
        <Review
          game={game}
          primary={game.kind === "fourDaily" || (isDaily && !step && !today.isPending)}
        />
      )}
    </div>
  );
}
