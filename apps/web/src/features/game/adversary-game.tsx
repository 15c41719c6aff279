"use client";

import { gameStatus, isWinning, playAdversary, shareGrid } from "@itsumoji/core/game";
import { languages } from "@itsumoji/core/language";
import { Flag } from "lucide-react";
import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import { Board } from "../../ui/board/board";
import { useMarkText } from "../../ui/board/mark-text";
import { IconButton } from "../../ui/button";
import { Confirm } from "../../ui/confirm";
import { AdversaryEnding } from "./adversary-ending";
import { DraftRow } from "./draft-row";
import { GameFrame } from "./game-frame";
import type { LocalTable } from "./local-game";
import { LocalGameLoader } from "./local-game-loader";
import { OvertimeBar, useOvertime } from "./overtime";
import { useGameText } from "./text";
import { Toolbar } from "./toolbar";
import { useAnnouncement } from "./use-announcement";
import { useGuessDetails } from "./use-guess-details";
import { useGuessEntry } from "./use-guess-entry";

export function AdversaryGame({ list }: { list: string }) {
  return (
    <LocalGameLoader list={list} mode="adversary" answers={0}>
      {(table) => <Playing key={table.game.id} table={table} />}
    </LocalGameLoader>
  );
}

function Playing({ table }: { table: LocalTable }) {
  const text = useGameText();
  const marks = useMarkText();
  const { rules, game } = table;
  const hint = rules.hints ? languages[rules.language].hint : undefined;
  const play = useCallback(
    (guesses: readonly string[]) =>
      playAdversary(
        table.answers.map(({ word }) => word),
        guesses,
        hint,
      ),
    [table.answers, hint],
  );
  const counted = useMemo(() => play(game.guesses), [play, game.guesses]);
  const status = game.gaveUp ? "lost" : gameStatus(rules, counted.rows);
  const overtime = useOvertime(rules, {
    id: game.id,
    list: table.list,
    status,
    turns: game.guesses.length,
    isSolvedBy: (extra) => play([...game.guesses, ...extra]).rows.some(isWinning),
  });
  const { rows, alive } =
    overtime.guesses.length > 0 ? play([...game.guesses, ...overtime.guesses]) : counted;
  const isOver = status !== "playing";
  const hasKeys = !isOver || overtime.stage === "playing";

  const ownEntry = useGuessEntry(rules, table.list.id, (typed) => {
    const { word, refusal } = table.read(typed, rows);
    if (!refusal) table.change({ guesses: [...game.guesses, word] });
    return refusal;
  });
  const entry = isOver ? overtime.entry : ownEntry;
  const details = useGuessDetails(rules.language, table.list, rows);
  const announcement = useAnnouncement(
    game.id,
    rows.length,
    () =>
      `${text.scored(rows.length, rows.slice(-1).map(marks.row).join(""))}. ${text.alive(alive.length)}`,
  );

  const [isGivingUp, setGivingUp] = useState(false);
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => {
    if (rows.length > 0) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [rows.length]);

  return (
    <GameFrame
      toolbar={
        <Toolbar list={table.list} mode="adversary" hard={!isOver && rules.hard}>
          {!isOver && rows.length > 0 && (
            <IconButton icon={Flag} label={text.giveUp} onClick={() => setGivingUp(true)} />
          )}
        </Toolbar>
      }
      entry={entry}
      rows={rows}
      messagesOnTop={rows.length > 2}
      announcement={announcement}
      above={
        <>
          <p className="mb-1 text-center text-sm">
            <strong>{text.alive(alive.length)}</strong>
            {!isOver && (
              <span className="ml-3 text-soft">
                {text.guessCount(rows.length + 1, rules.maxGuesses)}
              </span>
            )}
          </p>
          <OvertimeBar overtime={overtime} />
        </>
      }
      result={
        !hasKeys && (
          <AdversaryEnding
            table={table}
            overtime={overtime}
            headline={status === "won" ? text.won(rows.length) : text.lost}
            words={table.answers.filter(({ word }) => word === alive[0])}
            score={`${status === "won" ? rows.length : "X"}\n${shareGrid(counted.rows)}`}
          />
        )
      }
    >
      <section
        ref={scroller}
        aria-label={text.board}
        aria-busy={false}
        className="board-flow min-h-0 justify-items-center gap-4 overflow-y-auto py-1"
      >
        <Board
          {...rules}
          height={rows.length + (hasKeys ? 1 : 0)}
          rows={rows}
          openRows={[<DraftRow key="draft" entry={entry} rows={rows} />]}
          {...details.board}
        />
        {rows.length === 0 && (
          <p className="max-w-xs px-4 text-center text-sm text-soft">{text.adversaryRules}</p>
        )}
      </section>
      {details.dialog}
      {isGivingUp && (
        <Confirm
          title={text.giveUpTitle}
          verb={text.giveUp}
          action={async () => table.change({ gaveUp: true })}
          onClose={() => setGivingUp(false)}
        >
          {text.giveUpEnds}
        </Confirm>
      )}
    </GameFrame>
  );
}
