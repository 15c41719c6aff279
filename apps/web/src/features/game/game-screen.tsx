"use client";

import { languages } from "@itsumoji/core/language";
import type { ReactNode } from "react";
import type { GameView } from "../../platform/game-view";
import type { ListShape } from "../../platform/lists";
import type { Mode } from "../../platform/modes";
import { Board } from "../../ui/board/board";
import { useMarkText } from "../../ui/board/mark-text";
import { OpenRow } from "../../ui/board/tile";
import { DraftRow } from "./draft-row";
import { useGameExtras } from "./extras";
import { GameFrame } from "./game-frame";
import { Introduction } from "./introduction";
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
  /** What to do after this game. */
  next?: ReactNode;
}

/** A game on one board, wherever it is scored. */
export function GameScreen({
  shape,
  mode,
  list,
  game,
  entry,
  sending,
  notice,
  toolbar,
  banner,
  next,
}: GameScreenProps) {
  const text = useGameText();
  const marks = useMarkText();
  const { Help } = useGameExtras();
  const details = useGuessDetails(shape.language, game?.list);
  const rows = game?.rows ?? [];
  const isOver = game !== undefined && game.status !== "playing";

  const announcement = useAnnouncement(game?.id, rows.length, () =>
    text.scored(rows.length, rows.slice(-1).map(marks.row).join("")),
  );
  const sendingRow = sending
    ? [
        <OpenRow
          key="sending"
          {...shape}
          letters={languages[shape.language].read(sending)}
          sending
        />,
      ]
    : [];

  return (
    <GameFrame
      toolbar={
        toolbar ?? (
          <Toolbar
            list={game?.list ?? list}
            mode={mode}
            number={game?.number}
            hard={!isOver && game?.rules.hard}
          >
            {Help && game && !isOver && <Help game={game} />}
          </Toolbar>
        )
      }
      entry={entry}
      rows={rows}
      height={shape.maxGuesses}
      notice={notice}
      messagesOnTop={rows.length >= shape.maxGuesses / 2}
      announcement={announcement}
      result={isOver && <Result game={game} next={next} />}
    >
      {banner && (
        <div className="mb-1.5 px-2 text-center text-sm [overflow-wrap:anywhere]">{banner}</div>
      )}
      <section
        aria-label={text.board}
        aria-busy={!game}
        className={isOver ? "board-flow mb-2" : "board-frame min-h-0 grow basis-0"}
      >
        <Board
          key={game?.id}
          {...shape}
          height={isOver ? rows.length : shape.maxGuesses}
          rows={rows}
          openRows={
            isOver ? [] : [...sendingRow, <DraftRow key="draft" entry={entry} rows={rows} />]
          }
          onPress={details.open}
        />
      </section>
      <Introduction shape={shape} hasBegun={rows.length > 0 || Boolean(sending) || isOver} />
      {details.dialog}
    </GameFrame>
  );
}
