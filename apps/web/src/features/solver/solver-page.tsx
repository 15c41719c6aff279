"use client";

import { givesHints } from "@itsumoji/core/language";
import { useState } from "react";
import { Choice } from "../../ui/fields";
import { Page } from "../../ui/page";
import { Failed, Loading, Notice } from "../../ui/states";
import { OWN_FILE, type Position } from "./position";
import { Setup } from "./setup";
import { useSolverText } from "./text";
import { usePosition } from "./use-position";
import { useSource } from "./use-source";
import { Workbench } from "./workbench";

interface SolverProps extends Omit<ReturnType<typeof usePosition>, "position"> {
  position: Position & { unread: string[] };
}

function Solver({ position, change, undo }: SolverProps) {
  const { list, boards, strategy, hard, hints, closed, clues } = position;
  const text = useSolverText();
  const [chosen, choose] = useState<number>();
  const wanted = clues[0]?.marks.length ?? chosen;
  const { source, name, lengths, error, retry } = useSource(position, wanted);
  return (
    <div
      className={`grid items-start gap-x-8 gap-y-3 md:grid-cols-2 md:grid-rows-[auto_1fr] ${source?.keepsCase ? "**:normal-case!" : ""}`}
    >
      <div className="flex flex-col gap-2">
        <Setup
          list={list}
          boards={boards}
          strategy={strategy}
          hard={hard}
          hints={hints}
          closed={closed}
          change={change}
          listName={name}
          canHint={source !== undefined && givesHints(source.language)}
        />
        {lengths.length > 1 && (
          <Choice
            label={text.length}
            value={String(source?.length)}
            options={Object.fromEntries(lengths.map((it) => [it, it]))}
            onChange={(value) => {
              choose(Number(value));
              change({ clues: [] });
            }}
          />
        )}
      </div>
      {source ? (
        <Workbench
          key={`${source.key} ${boards}`}
          source={source}
          position={position}
          change={change}
          undo={undo}
        />
      ) : error ? (
        <Failed error={error} retry={retry} />
      ) : list !== OWN_FILE ? (
        <Loading />
      ) : (
        clues.length > 0 && <Notice>{text.needsFile(clues.length)}</Notice>
      )}
    </div>
  );
}

/** Helps with a game that is played anywhere else. */
export function SolverPage() {
  const text = useSolverText();
  const { position, ...edits } = usePosition();
  return (
    <div className="mx-auto max-w-4xl">
      <Page wide title={text.title} lead={text.lead}>
        {position ? <Solver position={position} {...edits} /> : <Loading />}
      </Page>
    </div>
  );
}
