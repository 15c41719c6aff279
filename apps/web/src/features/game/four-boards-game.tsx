"use client";

import { FOUR_BOARDS, type Row, type Rules, replayBoards } from "@itsumoji/core/game";
import { Check } from "lucide-react";
import { useState } from "react";
import { Board } from "../../ui/board/board";
import { useMarkText } from "../../ui/board/mark-text";
import { useWatch } from "../../ui/typing/use-draft";
import { DraftRow } from "./draft-row";
import { GameFrame } from "./game-frame";
import type { LocalGame, LocalTable } from "./local-game";
import { LocalGameLoader } from "./local-game-loader";
import { ModeEnding } from "./mode-ending";
import { OvertimeBar, useOvertime } from "./overtime";
import { useGameText } from "./text";
import { Toolbar } from "./toolbar";
import { useAnnouncement } from "./use-announcement";
import { useGuessDetails } from "./use-guess-details";
import { useGuessEntry } from "./use-guess-entry";

export function FourBoardsGame({ list }: { list: string }) {
  return (
    <LocalGameLoader list={list} mode="four" answers={FOUR_BOARDS.boards}>
      {(table, game) => <Playing key={game.id} table={table} game={game} />}
    </LocalGameLoader>
  );
}

/** Thirty-six rows do not fit a phone, so all four are shown small and the chosen one large. */
function Playing({ table, game }: { table: LocalTable; game: LocalGame }) {
  const text = useGameText();
  const marks = useMarkText();
  const { rules } = table;
  const answers = game.answers.map(({ word }) => word);
  const counted = replayBoards(rules, answers, game.guesses);
  const { status } = counted;
  const replayWith = (extra: readonly string[]) =>
    replayBoards(rules, answers, [...game.guesses, ...extra]);
  const overtime = useOvertime(rules, {
    id: game.id,
    list: table.list,
    status,
    turns: game.guesses.length,
    answers,
    isSolvedBy: (extra) => replayWith(extra).status === "won",
  });
  const { boards } = replayWith(overtime.guesses);
  const turns = game.guesses.length + overtime.guesses.length;
  const isOver = status !== "playing" && overtime.stage !== "playing";
  const height = Math.max(rules.maxGuesses, turns + (isOver ? 0 : 1));

  // A solved board stays large only while the player has just asked for it.
  const [choice, choose] = useState({ board: 0, turns: -1 });
  const keepsChoice = choice.turns === turns || isOver || !boards[choice.board]?.solved;
  const shown = keepsChoice ? choice.board : boards.findIndex((board) => !board.solved);
  const rows = boards[shown]?.rows ?? [];

  const ownEntry = useGuessEntry(rules, table.list.id, (typed) => {
    const { word, refusal } = table.read(typed, []);
    if (!refusal) table.change({ guesses: [...game.guesses, word] });
    return refusal;
  });
  const entry = status === "playing" ? ownEntry : overtime.entry;
  const isTyping = useWatch(entry.draft, ({ letters }) => letters !== "");
  const details = useGuessDetails(rules.language, table.list, rows);
  const announcement = useAnnouncement(game.id, turns, () =>
    boards
      .flatMap((board, i) =>
        board.rows.slice(turns - 1).map((row) => `${text.fourBoard(i + 1)}: ${marks.row(row)}`),
      )
      .join(". "),
  );

  return (
    <GameFrame
      toolbar={<Toolbar list={table.list} mode="four" />}
      entry={entry}
      rows={rows}
      height={height}
      above={<OvertimeBar overtime={overtime} />}
      notice={turns === 0 && !isTyping && text.fourRules}
      messagesOnTop={turns > 4}
      announcement={announcement}
      result={
        isOver && (
          <ModeEnding
            table={table}
            mode="four"
            overtime={overtime}
            headline={
              status === "won"
                ? text.fourWon(turns)
                : text.fourLost(counted.boards.filter((board) => board.solved).length)
            }
            words={game.answers}
            score={counted.boards
              .map((board) => (board.solved ? `🟩${board.rows.length}` : "⬜X"))
              .join(" ")}
          />
        )
      }
    >
      <div className={`grid min-h-0 grid-cols-2 gap-1 ${isOver ? "h-76" : "grow basis-0"}`}>
        <section aria-label={text.fourBoard(shown + 1)} aria-busy={false} className="board-frame">
          <Board
            key={shown}
            {...rules}
            height={height}
            rows={rows}
            openRows={isOver ? [] : [<DraftRow key="draft" entry={entry} rows={rows} />]}
            {...details.board}
          />
        </section>
        <div className="grid min-h-0 grid-cols-2 grid-rows-2 gap-1">
          {boards.map((board, i) => (
            <button
              key={game.answers[i]?.word}
              type="button"
              aria-pressed={i === shown}
              aria-label={board.solved ? text.fourSolved(i + 1) : text.fourBoard(i + 1)}
              onClick={() => choose({ board: i, turns })}
              className="relative grid min-h-0 rounded-lg border-2 border-line bg-card p-0.5 aria-pressed:border-accent"
            >
              <SmallBoard rules={{ ...rules, maxGuesses: height }} rows={board.rows} />
              {board.solved && (
                <Check
                  aria-hidden
                  className="absolute right-1 bottom-1 size-5 rounded-full bg-correct p-0.5 text-on-correct"
                />
              )}
            </button>
          ))}
        </div>
      </div>
      {details.dialog}
    </GameFrame>
  );
}

function SmallBoard({ rules, rows }: { rules: Rules; rows: readonly Row[] }) {
  return (
    <span
      aria-hidden
      lang={rules.language}
      translate="no"
      className="small-board"
      style={{ gridTemplate: `repeat(${rules.maxGuesses}, 1fr) / repeat(${rules.length}, 1fr)` }}
    >
      {rows.flatMap((row, turn) =>
        row.marks.map((mark, i) => (
          <span key={`${turn}-${i}`} data-look={mark} data-letter={row.word.charAt(i)} />
        )),
      )}
    </span>
  );
}
