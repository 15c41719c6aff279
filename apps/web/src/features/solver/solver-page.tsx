"use client";

import { givesHints } from "@itsumoji/core/language";
import { Page } from "../../ui/page";
import { Failed, Loading } from "../../ui/states";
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
  const { list, strategy, hard, hints } = position;
  const { source, name, error, retry } = useSource(list);
  return (
    <div className="grid items-start gap-x-8 gap-y-3 md:grid-cols-2 md:grid-rows-[auto_1fr]">
      <Setup
        list={list}
        strategy={strategy}
        hard={hard}
        hints={hints}
        change={change}
        listName={name}
        canHint={source !== undefined && givesHints(source.language)}
      />
      {source ? (
        <Workbench
          key={source.key}
          source={source}
          position={position}
          change={change}
          undo={undo}
        />
      ) : error ? (
        <Failed error={error} retry={retry} />
      ) : (
        list !== OWN_FILE && <Loading />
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
