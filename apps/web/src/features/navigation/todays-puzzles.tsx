"use client";

import { findBuiltInList, HOME_LISTS } from "@itsumoji/core/site";
import { useQuery } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { trpc } from "../../platform/api";
import { listOptions, useListName } from "../../platform/lists";
import { dailyPath, MODES } from "../../platform/modes";
import { useSettings } from "../../platform/settings";
import { defineText, plural } from "../../platform/text";
import { Link } from "../../ui/button";

const useText = defineText({
  en: {
    new: () => "Not played yet",
    playing: (turns: number) => `${plural(turns, "guess", "guesses")} so far`,
    won: (turns: number) => `Solved in ${turns}`,
    lost: () => "Not solved",
    void: () => "Withdrawn",
  },
  ja: {
    new: () => "未プレイ",
    playing: (turns) => `${turns}回目まで回答`,
    won: (turns) => `${turns}回目で正解`,
    lost: () => "不正解",
    void: () => "取り下げ",
  },
});

/** The player's dailies, the current list's first and its four boards last, each with how it stands if the server can say. */
export function TodaysPuzzles({ current, onChoose }: { current: string; onChoose(): void }) {
  const text = useText();
  const nameOf = useListName();
  const puzzles = useQuery(trpc.stats.today.queryOptions()).data;
  const summary = useQuery({ ...listOptions(current), enabled: !findBuiltInList(current) }).data;
  const ids = new Set([current, ...(puzzles?.map(({ id }) => id) ?? HOME_LISTS)]);
  const { locale } = useSettings();
  const find = (id: string) => puzzles?.find((it) => it.id === id);
  const dailies = [...ids].map((id) => ({
    href: dailyPath(id),
    name: nameOf({ id, name: find(id)?.name ?? summary?.name }),
    puzzle: find(id),
  }));
  const four = {
    href: dailyPath(current, true),
    name: MODES.fourDaily.names[locale],
    puzzle: find(current)?.four,
  };
  const hasFour = findBuiltInList(current) || summary?.hasFourDaily;
  return (
    <ul className="grid grid-cols-2 gap-2">
      {[...dailies, ...(hasFour ? [four] : [])].map(({ href, name, puzzle }, i) => {
        const status = puzzle?.status ?? "new";
        return (
          name && (
            <li key={href} className="last:odd:col-span-2">
              <Link
                href={href}
                onClick={onChoose}
                className={`flex h-full min-h-13 flex-col justify-center rounded-lg border bg-card px-3 py-1 hover:bg-wash ${status === "playing" || (status === "new" && i === 0) ? "border-accent" : "border-edge"}`}
              >
                <strong className="text-sm leading-tight [overflow-wrap:anywhere]">{name}</strong>
                <span className="flex min-h-4 items-center gap-1 text-soft text-xs">
                  {status === "won" && (
                    <Check
                      aria-hidden
                      className="size-3.5 rounded-full bg-correct p-0.5 text-on-correct"
                    />
                  )}
                  {puzzles && text[status](puzzle?.turns ?? 0)}
                </span>
              </Link>
            </li>
          )
        );
      })}
    </ul>
  );
}
