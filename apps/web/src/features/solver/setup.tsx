"use client";

import { fitsLength } from "@itsumoji/core/game";
import { foreignLetter, languages } from "@itsumoji/core/language";
import type { Clue } from "@itsumoji/core/solver";
import { memo } from "react";
import { BUILT_IN_SHAPES, useListName, usePublishedLists } from "../../platform/lists";
import { Badges } from "../../ui/badges";
import { Choice, Switch } from "../../ui/fields";
import { FilePicker } from "./file-picker";
import { BOARD_COUNTS, OWN_FILE, type Position, STRATEGIES } from "./position";
import { useSolverText } from "./text";
import type { Change } from "./use-position";

interface SetupProps extends Omit<Position, "clues" | "file"> {
  /** Of a list that is reached by its link. */
  listName: string | undefined;
  canHint: boolean;
  change: Change;
}

/** The list, the strategy and the rules. */
export const Setup = memo((props: SetupProps) => {
  const text = useSolverText();
  const nameOf = useListName();
  const published = usePublishedLists();
  const offered = published ?? [...BUILT_IN_SHAPES.keys()].map((id) => ({ id }));
  const { list, boards, listName, strategy = "optimal", hard, closed, canHint, change } = props;
  const hints = props.hints && canHint;
  const badges = [
    boards > 1 && text.boardCount(boards),
    text.strategies[strategy],
    hard && text.hard,
    hints && text.hints,
  ];
  const isListed = list === OWN_FILE || offered.some(({ id }) => id === list);

  /** The rows stay, unless the other list is known to have no such words. */
  function choose(id: string) {
    const { language, length } =
      published?.find((it) => it.id === id) ?? BUILT_IN_SHAPES.get(id) ?? {};
    const fits = ({ word }: Clue) =>
      !language ||
      !length ||
      (fitsLength(word, length) && !foreignLetter(languages[language], word));
    change(({ clues }) => ({ list: id, clues: clues.every(fits) ? clues : [] }));
  }

  return (
    <div className="flex flex-col gap-2">
      <label className="flex items-center gap-3 font-medium text-sm">
        <span className="shrink-0">{text.list}</span>
        <select
          className="input min-w-0"
          value={list}
          onChange={({ target }) => choose(target.value)}
        >
          {offered.map((option) => (
            <option key={option.id} value={option.id}>
              {nameOf(option)}
            </option>
          ))}
          {!isListed && <option value={list}>{listName || list}</option>}
          <option value={OWN_FILE}>{text.ownFile}</option>
        </select>
      </label>
      {list === OWN_FILE ? (
        <div className="card flex flex-col gap-3">
          <FilePicker purpose="answers" />
          <FilePicker purpose="guesses" />
          <p className="text-soft text-xs">{text.fileHelp}</p>
        </div>
      ) : (
        <Switch label={text.closed} checked={closed} onChange={(on) => change({ closed: on })} />
      )}
      <details>
        <summary className="py-1.5 text-sm">
          <span className="mr-1 font-medium">{text.options}</span>
          <Badges items={badges} className="badge ml-1" />
        </summary>
        <div className="card mt-1 flex flex-col gap-3">
          <Choice
            label={text.boards}
            value={String(boards)}
            options={Object.fromEntries(BOARD_COUNTS.map((count) => [count, count]))}
            onChange={(value) => change({ boards: Number(value) })}
          />
          <Choice
            label={text.strategy}
            value={strategy}
            options={text.strategies}
            only={STRATEGIES}
            onChange={(value) => change({ strategy: value })}
          />
          <p className="-mt-2 text-soft text-xs">{text.strategyHelp[strategy]}</p>
          {boards === 1 && (
            <Switch
              label={text.hard}
              help={text.hardHelp}
              checked={hard}
              onChange={(on) => change({ hard: on })}
            />
          )}
          {canHint && (
            <Switch
              label={text.hints}
              help={text.hintsHelp}
              checked={hints}
              onChange={(on) => change({ hints: on })}
            />
          )}
        </div>
      </details>
    </div>
  );
});
