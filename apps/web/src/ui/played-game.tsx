"use client";

import type { GameStatus, Row } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import type { ReactNode } from "react";
import { defineText, plural } from "../platform/text";
import { Badges } from "./badges";
import { useMarkText } from "./board/mark-text";
import { ScoredRow } from "./board/tile";

interface Outcome {
  status: GameStatus;
  turns: number;
  hard: boolean;
  classic: boolean;
  assisted: boolean;
}

const useText = defineText({
  en: {
    won: (turns: number) => `Solved in ${turns}`,
    lost: () => "Not solved",
    playing: (turns: number) => `${plural(turns, "guess", "guesses")} so far`,
    labels: { hard: "Hard", classic: "Classic", assisted: "Assisted" },
  },
  ja: {
    won: (turns) => `${turns}回目で正解`,
    lost: () => "不正解",
    playing: (turns) => `${turns}回目まで回答`,
    labels: { hard: "ハード", classic: "クラシック", assisted: "お助けあり" },
  },
});

/** How a game stands, and then the marks of how it was played. */
export function useOutcomeText(): (game: Outcome) => [outcome: string, ...labels: string[]] {
  const text = useText();
  return (game) => [
    text[game.status](game.turns),
    ...(["hard", "classic", "assisted"] as const)
      .filter((label) => game[label])
      .map((label) => text.labels[label]),
  ];
}

export function PlayedGames({ children }: { children: ReactNode }) {
  return (
    <ol className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-2">{children}</ol>
  );
}

interface PlayedGameProps {
  name: string;
  game: Outcome & { rows: readonly Row[] };
  language: LanguageId;
  /** Before the name, such as a rank. */
  lead?: ReactNode;
  note?: ReactNode;
  highlighted?: boolean;
}

/** Someone's game in small. Rows with no word are drawn as marks alone. */
export function PlayedGame({ name, game, language, lead, note, highlighted }: PlayedGameProps) {
  const marks = useMarkText();
  const [outcome, ...labels] = useOutcomeText()(game);
  const length = game.rows[0]?.marks.length ?? 0;
  return (
    <li
      className={`@container flex flex-col gap-1.5 rounded-xl border bg-card p-2.5 ${highlighted ? "border-accent" : ""}`}
    >
      <div>
        <p className="flex gap-1.5 font-bold text-sm">
          {lead}
          <bdi className="min-w-0 [overflow-wrap:anywhere]">{name}</bdi>
        </p>
        <p className="text-soft text-xs">{outcome}</p>
      </div>
      <div
        className="flex flex-col gap-0.5 [--gap:2px]"
        style={{ ["--tile" as string]: `min(2rem, (100cqw + 2px) / ${length} - 2px)` }}
      >
        {game.rows.map((row, turn) => (
          <div
            key={turn}
            role="img"
            aria-label={row.marks.map((mark, i) => marks.tile(row.word.charAt(i), mark)).join("; ")}
          >
            <ScoredRow row={row} language={language} sample />
          </div>
        ))}
      </div>
      {labels.length > 0 && (
        <p className="flex flex-wrap gap-1">
          <Badges items={labels} />
        </p>
      )}
      {note && <p className="text-soft text-xs">{note}</p>}
    </li>
  );
}
