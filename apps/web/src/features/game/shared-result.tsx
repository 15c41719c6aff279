"use client";

import { dayIn } from "@itsumoji/core/calendar";
import type { Mark } from "@itsumoji/core/game";
import { useEffect, useState } from "react";
import { deviceTimeZone } from "../../platform/api";
import { useListName } from "../../platform/lists";
import { defineText, plural } from "../../platform/text";
import { ScoredRow } from "../../ui/board/tile";
import { ButtonLink } from "../../ui/button";
import { Page } from "../../ui/page";

const useText = defineText({
  en: {
    title: "Can you find the word?",
    won: (turns: number) => `Someone solved it in ${plural(turns, "guess", "guesses")}.`,
    lost: "This one got away from someone.",
    rules: "Guess a word, and its tiles show how close you are.",
    play: "Play this puzzle",
    today: "Today’s puzzle",
  },
  ja: {
    title: "このことば、当てられますか？",
    won: (turns) => `${turns}回目で正解した人がいます。`,
    lost: "解けなかった人もいる問題です。",
    rules: "ことばを入力すると、マスの色と形で答えへの近さがわかります。",
    play: "この問題を解く",
    today: "今日の問題へ",
  },
});

interface SharedResultProps {
  list?: { id: string; name?: string };
  day?: string;
  number?: number;
  grid?: Mark[][];
  wonIn?: number;
}

/** Where a shared result leads: its marks, and an invitation to the same puzzle. */
export function SharedResult({ list, day, number, grid, wonIn }: SharedResultProps) {
  const text = useText();
  const nameOf = useListName();
  // The server that draws this page does not know the reader's date.
  const [today, setToday] = useState<string>();
  useEffect(() => setToday(dayIn(deviceTimeZone(), Date.now())), []);
  const daily = list ? `/play/${list.id}` : "/";
  const isDated = list !== undefined && day !== undefined;
  const isPast = isDated && today !== undefined && day < today;
  // A sender further east may be a day ahead.
  const isOpen = isDated && (today === undefined || day <= today);
  const puzzle = [list && nameOf(list), number && `#${number}`].filter(Boolean).join(" ");

  return (
    <Page title={text.title} lead={text.rules}>
      <div className="card flex flex-col items-center gap-3 text-center">
        {puzzle && <span className="badge whitespace-normal">{puzzle}</span>}
        {grid && (
          <>
            <div aria-hidden className="flex flex-col gap-[3px] [--tile:min(2rem,7vw,4dvh)]">
              {grid.map((marks, turn) => (
                <ScoredRow key={turn} sample row={{ word: "", marks }} language="en" />
              ))}
            </div>
            <p className="font-bold">{wonIn ? text.won(wonIn) : text.lost}</p>
          </>
        )}
        <ButtonLink
          variant="primary"
          className="w-full max-w-xs"
          href={isOpen && day !== today ? `${daily}/archive/${day}` : daily}
        >
          {isOpen ? text.play : text.today}
        </ButtonLink>
        {isPast && (
          <ButtonLink variant="quiet" href={daily}>
            {text.today}
          </ButtonLink>
        )}
      </div>
    </Page>
  );
}
