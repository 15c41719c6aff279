"use client";

import type { Refusal } from "@itsumoji/core/game";
import Link from "next/link";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { failureOf, isTemporary } from "../../platform/api";
import { BUILT_IN_SHAPES, type ListShape } from "../../platform/lists";
import type { Mode } from "../../platform/modes";
import { ButtonLink } from "../../ui/button";
import { Failed, Loading, useErrorText } from "../../ui/states";
import { GamePlaceholder } from "./game-frame";
import { GameScreen } from "./game-screen";
import { NextPuzzle } from "./next-puzzle";
import { useGameText } from "./text";
import { Toolbar } from "./toolbar";
import { type GameSource, useBoard, viewOf } from "./use-board";
import { useGuessEntry } from "./use-guess-entry";
import { useGuessSender } from "./use-guess-sender";

interface ServerGameProps {
  source: GameSource;
  /** Above the board, such as a challenge's clue. */
  banner?: ReactNode;
  /** Shown when the game is over, in place of the usual next step. */
  next?: ReactNode;
  /** Called, in place of showing an error, if the list is no longer there to play. */
  onListGone?: (() => void) | undefined;
}

/** A game that the server scores: a daily, an archive puzzle, a challenge, or one reopened. */
export function ServerGame(props: ServerGameProps) {
  const text = useGameText();
  const opened = useBoard(props.source);
  const { board, error } = opened;
  const list = "list" in props.source ? { id: props.source.list } : undefined;
  const shape = board ? viewOf(board).rules : list && BUILT_IN_SHAPES.get(list.id);
  const mode = board?.kind ?? ("day" in props.source ? "archive" : "daily");
  const onGone = failureOf(error).reason === "no-such-list" ? props.onListGone : undefined;
  useEffect(() => onGone?.(), [onGone]);

  if (shape && (board || !error))
    return <Playing {...props} opened={opened} shape={shape} mode={mode} list={list} />;
  return (
    <GamePlaceholder
      toolbar={
        <Toolbar list={list && BUILT_IN_SHAPES.has(list.id) ? list : undefined} mode={mode} />
      }
    >
      {error && !onGone ? (
        <Failed error={error} retry={opened.restart}>
          {list && isTemporary(error) && (
            <ButtonLink href={`/play/${list.id}/practice`}>{text.practiceOffline}</ButtonLink>
          )}
        </Failed>
      ) : (
        <Loading />
      )}
    </GamePlaceholder>
  );
}

interface PlayingProps extends ServerGameProps {
  opened: ReturnType<typeof useBoard>;
  shape: ListShape;
  mode: Mode;
  list?: { id: string };
}

function Playing({ source, banner, next, opened, shape, mode, list }: PlayingProps) {
  const text = useGameText();
  const errorText = useErrorText();
  const { board } = opened;
  const turn = (board?.rows.length ?? 0) + 1;
  /** A word entered before the game had loaded. */
  const [early, setEarly] = useState<string>();

  const sender = useGuessSender(board?.id, {
    onScored: opened.update,
    onRefused(word, error) {
      const { code, reason, detail } = failureOf(error);
      const isRule =
        code === "BAD_REQUEST" &&
        reason !== undefined &&
        (detail as Refusal | undefined)?.reason === reason;
      entry.reject(
        word,
        isRule
          ? (detail as Refusal)
          : { reason: "other", message: code === "CONFLICT" ? text.turnTaken : errorText(error) },
      );
      if (code === "NOT_FOUND" || code === "UNAUTHORIZED") opened.restart();
      else if (!isRule || reason === "game-over") opened.refresh();
    },
  });
  const sending = early ?? (sender.unsent?.turn === turn ? sender.unsent.word : undefined);

  const entry = useGuessEntry(shape, board?.list.id, (word) => {
    if (sending)
      return { reason: "other", message: sender.isWaiting ? text.waiting : text.stillSending };
    if (board) sender.send({ turn, word });
    else setEarly(word);
    return undefined;
  });

  const sendEarly = useEffectEvent((word: string) => {
    setEarly(undefined);
    if (turn === 1) sender.send({ turn, word });
    // The player had not yet seen the rows that were already there.
    else entry.draft.set(word);
  });
  useEffect(() => {
    if (early && board) sendEarly(early);
  }, [early, board]);

  const today = `/play/${board?.list.id}`;
  const isToday = "list" in source && !("day" in source);
  return (
    <GameScreen
      shape={shape}
      mode={mode}
      list={list}
      entry={entry}
      sending={sending}
      game={board && viewOf(board)}
      notice={sender.isWaiting && text.waiting}
      banner={
        banner ??
        (isToday && opened.unfinishedDay && (
          <>
            {text.yesterday}{" "}
            <Link
              prefetch={false}
              className="link"
              href={`${today}/archive/${opened.unfinishedDay}`}
            >
              {text.finishIt}
            </Link>
          </>
        ))
      }
      next={
        next ??
        (isToday ? (
          <NextPuzzle list={source.list} at={opened.nextAt} onPlay={opened.restart} />
        ) : (
          <ButtonLink href={today}>{text.today}</ButtonLink>
        ))
      }
    />
  );
}
