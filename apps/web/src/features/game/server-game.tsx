"use client";

import { FOUR_BOARDS, hasFourBoards, type Refusal } from "@itsumoji/core/game";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { failureOf, isTemporary } from "../../platform/api";
import { BUILT_IN_SHAPES, chooseListByPlaying, type ListShape } from "../../platform/lists";
import { dailyPath, type Mode, practicePath } from "../../platform/modes";
import { queueGuess } from "../../platform/outbox/guesses";
import { useSettings } from "../../platform/settings";
import { ButtonLink } from "../../ui/button";
import { OfflinePractice } from "../../ui/offline-practice";
import { useReasonText } from "../../ui/reason-text";
import { Failed, Loading, useFailureText } from "../../ui/states";
import { bannerOf } from "./board-banner";
import { GamePlaceholder } from "./game-frame";
import { GameScreen } from "./game-screen";
import { NextPuzzle } from "./next-puzzle";
import { WelcomeBack } from "./streak";
import { useGameText } from "./text";
import { Toolbar } from "./toolbar";
import { type GameSource, useBoard, viewOf } from "./use-board";
import { useGuessEntry } from "./use-guess-entry";
import { useReplacement } from "./use-replacement";
import { useUnsentGuess } from "./use-unsent-guess";

interface ServerGameProps {
  source: GameSource;
  /** Takes the place of the usual one. */
  toolbar?: ReactNode;
  /** Above the board, such as a challenge's clue. */
  banner?: ReactNode;
  /** Shown when the game is over, in place of the usual next step. */
  next?: ReactNode;
  /** Asked over the empty board. */
  question?: ReactNode;
  /** The player has made a guess on this page. */
  onGuess?(): void;
  /** Called, in place of showing an error, if the list is no longer there to play. */
  onListGone?: (() => void) | undefined;
}

/** A game that the server scores: a daily, an archive puzzle, a challenge, or one reopened. */
export function ServerGame(props: ServerGameProps) {
  const opened = useBoard(props.source);
  const { board, error } = opened;
  const list = "list" in props.source ? { id: props.source.list } : undefined;
  const isDated = "day" in props.source;
  const mode =
    board?.kind ?? ("boards" in props.source ? "fourDaily" : isDated ? "archive" : "daily");
  const usual = list && BUILT_IN_SHAPES.get(list.id);
  const shape = board
    ? viewOf(board).rules
    : usual && mode === "fourDaily"
      ? { ...usual, maxGuesses: FOUR_BOARDS.maxGuesses }
      : usual;
  // The date comes from the address, where it may be one that no calendar has.
  const text = useGameText();
  const noPuzzle = useReasonText()["no-such-puzzle"];
  const reasons = isDated ? { "invalid-input": noPuzzle } : undefined;
  const onGone = failureOf(error).reason === "no-such-list" ? props.onListGone : undefined;
  const { replacedBy } = (failureOf(error).detail ?? {}) as { replacedBy?: string };
  const isReplaced = useReplacement(replacedBy);
  useEffect(() => (isReplaced ? undefined : onGone?.()), [isReplaced, onGone]);

  if (shape && (board || !error))
    return <Playing {...props} opened={opened} shape={shape} mode={mode} list={list} />;
  return (
    <GamePlaceholder
      toolbar={
        <Toolbar list={list && BUILT_IN_SHAPES.has(list.id) ? list : undefined} mode={mode} />
      }
    >
      {error && !onGone && !isReplaced ? (
        <Failed error={error} reasons={reasons} retry={opened.restart}>
          {list && isTemporary(error) && <OfflinePractice list={list.id} />}
          {list && failureOf(error).reason === "no-four-daily" && (
            <ButtonLink href={practicePath(list.id, true)}>{text.practise}</ButtonLink>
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

function Playing({
  source,
  toolbar,
  banner,
  next,
  question,
  onGuess,
  opened,
  shape,
  mode,
  list,
}: PlayingProps) {
  const text = useGameText();
  const failureText = useFailureText();
  const { hard, hints, imeStyle, taught, introduced } = useSettings();
  const { board } = opened;
  const turn = (board?.rows.length ?? 0) + 1;
  /** A word entered before the game had loaded. */
  const [early, setEarly] = useState<string>();

  const { unsent, holdUp } = useUnsentGuess(board?.id, ({ word, failure }) => {
    const { code, reason, detail } = failure;
    const isRule =
      code === "BAD_REQUEST" &&
      reason !== undefined &&
      (detail as Refusal | undefined)?.reason === reason;
    entry.giveBack(
      word,
      isRule
        ? (detail as Refusal)
        : { reason: "other", message: code === "CONFLICT" ? text.turnTaken : failureText(failure) },
    );
    if (!isRule || reason === "game-over") opened.refresh();
  });
  const sending = early ?? (unsent?.turn === turn ? unsent.word : undefined);

  // The rules may be changed with no connection, until a first guess fixes them.
  const isFour = hasFourBoards(mode);
  const rules = turn === 1 &&
    "list" in source && { hard: !isFour && (unsent?.hard ?? hard), hints };
  const send = (word: string) => {
    if (!board) return setEarly(word);
    queueGuess(board.id, { turn, word, ...rules, ...(imeStyle && { imeStyle }) });
    onGuess?.();
    if (opened.isToday) chooseListByPlaying(board.list.id);
  };

  const entry = useGuessEntry(shape, board?.list.id, (word) => {
    if (sending)
      return { reason: "other", message: holdUp ? text.waiting[holdUp] : text.stillSending };
    send(word);
    return undefined;
  });

  const sendEarly = useEffectEvent((word: string) => {
    setEarly(undefined);
    if (turn === 1) send(word);
    // The player had not yet seen the rows that were already there.
    else entry.draft.set(word);
  });
  useEffect(() => {
    if (early && board) sendEarly(early);
  }, [early, board]);

  const isRegular = opened.isToday && !isFour && (taught !== "" || introduced);
  const note = bannerOf(opened, text);
  return (
    <GameScreen
      shape={shape}
      mode={mode}
      list={list}
      entry={entry}
      toolbar={toolbar}
      question={question || (isRegular && board && <WelcomeBack list={board.list.id} />)}
      sending={sending}
      game={board && viewOf(rules ? { ...board, hard: rules.hard } : board)}
      notice={sending && holdUp && text.waiting[holdUp]}
      banner={
        (banner || note) && (
          <>
            {banner}
            {note}
          </>
        )
      }
      next={
        next ??
        (opened.isToday && list ? (
          <NextPuzzle
            practice={practicePath(list.id, isFour)}
            at={opened.nextAt}
            onPlay={opened.restart}
          />
        ) : (
          <ButtonLink href={dailyPath(board?.list.id ?? "", isFour)}>{text.today}</ButtonLink>
        ))
      }
    />
  );
}
