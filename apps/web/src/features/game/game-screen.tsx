"use client";

import { FOUR_BOARDS, hasFourBoards, replayBoards } from "@itsumoji/core/game";
import type { CSSProperties, ReactNode } from "react";
import { answersOf, boardsOf, type GameView } from "../../platform/game-view";
import type { ListShape } from "../../platform/lists";
import type { Mode } from "../../platform/modes";
import { Board } from "../../ui/board/board";
import { useMarkText } from "../../ui/board/mark-text";
import { OpenRow } from "../../ui/board/tile";
import { BoardPicker, useShownBoard } from "./board-picker";
import { DraftRow } from "./draft-row";
import { useGameExtras } from "./extras";
import { GameFrame } from "./game-frame";
import { Lessons } from "./lessons";
import { OvertimeBar, OvertimeOffer, useOvertime } from "./overtime";
import { Result } from "./result";
import { useGameText } from "./text";
import { Toolbar } from "./toolbar";
import { useAnnouncement } from "./use-announcement";
import { useGuessDetails } from "./use-guess-details";
import type { GuessEntry } from "./use-guess-entry";

interface GameScreenProps {
  shape: ListShape;
  mode: Mode;
  list?: { id: string; name?: string };
  /** Absent while it loads. The keys work meanwhile. */
  game?: GameView;
  entry: GuessEntry;
  /** A guess that the server has not yet scored. */
  sending?: string;
  notice?: ReactNode;
  /** Takes the place of the usual one. */
  toolbar?: ReactNode;
  /** Above the board, such as a challenge's clue. */
  banner?: ReactNode;
  /** Asked over the empty board, until the player begins to type. */
  question?: ReactNode;
  /** What to do after this game. */
  next?: ReactNode;
}

/** How many letters each part of a phrase has. */
const lengthsOf = (separators: readonly string[]) =>
  separators
    .map((it) => (it ? "x " : "x"))
    .join("")
    .trim()
    .split(" ")
    .map(({ length }) => length);

/** A game on one board or four, wherever it is scored. */
export function GameScreen(props: GameScreenProps) {
  const { shape, game, sending, banner, next } = props;
  const text = useGameText();
  const marks = useMarkText();
  const { Help } = useGameExtras();
  const isFour = hasFourBoards(props.mode);
  const answers = game ? answersOf(game).map(({ word }) => word) : [];
  const counted = game?.rows.map(({ word }) => word) ?? [];
  const playOn = (extra: readonly string[]) =>
    game && extra.length > 0
      ? replayBoards(game.rules, answers, [...counted, ...extra])
      : undefined;
  const overtime = useOvertime(
    shape,
    game && {
      ...game,
      turns: counted.length,
      answers,
      isSolvedBy: (extra) => playOn(extra)?.status === "won",
    },
  );
  const played = playOn(overtime.guesses)?.boards ?? (game && boardsOf(game));
  const boards =
    played?.map(({ rows }) => rows) ??
    Array.from({ length: isFour ? FOUR_BOARDS.boards : 1 }, () => []);
  const turns = counted.length + overtime.guesses.length;
  const picker = useShownBoard(boards, turns);
  const rows = boards[picker.shown] ?? [];
  const isInOvertime = overtime.stage === "playing";
  const entry = isInOvertime ? overtime.entry : props.entry;
  const isOver = game !== undefined && game.status !== "playing";
  const hasKeys = !isOver || isInOvertime;
  const height = hasKeys ? Math.max(shape.maxGuesses, turns + 1) : turns;

  const details = useGuessDetails(shape.language, game?.list, rows);
  const announcement = useAnnouncement(game?.id, turns, () => {
    const newest = boards.flatMap((board, i) =>
      board
        .slice(turns - 1)
        .map((row) => `${isFour ? `${text.fourBoard(i + 1)}: ` : ""}${marks.row(row)}`),
    );
    return text.scored(turns, newest.join(". "));
  });
  const sendingRow = sending
    ? [<OpenRow key="sending" {...shape} letters={entry.read(sending)} sending />]
    : [];

  let result: ReactNode;
  if (overtime.stage === "offered") {
    result = <OvertimeOffer overtime={overtime}>{game?.kind === "round" && next}</OvertimeOffer>;
  } else if (!hasKeys) {
    result = <Result game={game} next={next} cameRound={overtime.isSolved} />;
  }

  const board = (
    <section
      aria-label={isFour ? text.fourBoard(picker.shown + 1) : text.board}
      aria-busy={!game}
      className={hasKeys || isFour ? "board-frame min-h-0 grow basis-0" : "board-flow mb-2"}
    >
      {shape.separators && hasKeys && (
        <p className="sr-only">{text.phrase(lengthsOf(shape.separators))}</p>
      )}
      <Board
        key={`${game?.id} ${picker.shown}`}
        {...shape}
        {...details.board}
        height={height}
        rows={rows}
        openRows={
          hasKeys ? [...sendingRow, <DraftRow key="draft" entry={entry} rows={rows} />] : []
        }
      />
    </section>
  );

  return (
    <GameFrame
      toolbar={
        props.toolbar ?? (
          <Toolbar
            list={game?.list ?? props.list}
            mode={props.mode}
            number={game?.number}
            hard={!isOver && game?.rules.hard}
          >
            {Help && game && !isOver && <Help game={game} />}
          </Toolbar>
        )
      }
      above={
        <>
          {banner && (
            <div className="mb-1.5 px-2 text-center text-sm [overflow-wrap:anywhere]">{banner}</div>
          )}
          <OvertimeBar overtime={overtime} />
        </>
      }
      entry={entry}
      rows={rows}
      height={height}
      notice={props.notice}
      messagesOnTop={rows.length >= height / 2}
      announcement={announcement}
      answer={
        result && overtime.stage === "over" && game?.status === "lost"
          ? answers.join(", ")
          : undefined
      }
      result={result}
    >
      {isFour ? (
        <div
          className={`grid min-h-0 grid-cols-2 gap-1 [&_.board]:self-start ${hasKeys ? "grow basis-0" : "mb-2 h-[calc(var(--rows)*2rem)] max-h-96"}`}
          style={{ "--rows": height } as CSSProperties}
        >
          {board}
          <BoardPicker {...picker} shape={shape} height={height} boards={boards} />
        </div>
      ) : (
        board
      )}
      {!isOver && !sending && (!isFour || turns === 0) && (
        <Lessons
          entry={entry}
          rows={rows}
          list={game?.list ?? props.list}
          question={
            isFour ? (
              <p className="board-note pointer-events-none bottom-0 px-3 py-2 text-sm">
                {text.fourRules}
              </p>
            ) : (
              props.question
            )
          }
        />
      )}
      {details.dialog}
    </GameFrame>
  );
}
