"use client";

import { useQuery } from "@tanstack/react-query";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Empty } from "../../../ui/states";
import { useAction } from "../action";
import { Loaded } from "../loaded";
import { useStudioText } from "../shared-text";
import { Time } from "../time";
import { wordCalls, wordQueries } from "./source";
import { useWordsText } from "./text";

interface RecentChangesProps {
  list: string;
  ofClass: boolean;
  onClose(): void;
}

/** Everyone's changes since the last publishing. Any can be undone, not only the last. */
export function RecentChanges({ list, ofClass, onClose }: RecentChangesProps) {
  const [text, studio] = [useWordsText(), useStudioText()];
  const query = useQuery(wordQueries(ofClass).changes.queryOptions({ list }));
  const { run, isPending, notice } = useAction();
  return (
    <Dialog title={text.changes} onClose={onClose}>
      {notice}
      <Loaded query={query}>
        {(changes) =>
          changes.length === 0 ? (
            <Empty>{ofClass ? text.noClassChanges : text.noChanges}</Empty>
          ) : (
            <ol className="divide-y">
              {changes.map(({ revision, kind, sample, count, author, at, undone }) => (
                <li key={revision} className="flex items-center justify-between gap-3 py-2 text-sm">
                  <p className="min-w-0 [overflow-wrap:anywhere]">
                    {studio.changes[kind](studio.some(sample, count))}
                    <span className="block text-soft text-xs">
                      {!ofClass && `${author ?? studio.someone} · `}
                      <Time at={at} />
                    </span>
                  </p>
                  {undone ? (
                    <span className="badge">{text.undone}</span>
                  ) : (
                    <Button
                      small
                      className="shrink-0"
                      disabled={isPending}
                      onClick={() => run(() => wordCalls(ofClass).undo.mutate({ list, revision }))}
                    >
                      {text.undo}
                    </Button>
                  )}
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </Dialog>
  );
}
