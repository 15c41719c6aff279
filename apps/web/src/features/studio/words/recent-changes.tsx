"use client";

import { useQuery } from "@tanstack/react-query";
import { api, trpc } from "../../../platform/api";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Empty } from "../../../ui/states";
import { useAction } from "../action";
import { Loaded } from "../loaded";
import { useStudioText } from "../shared-text";
import { Time } from "../time";
import { useWordsText } from "./text";

/** Everyone's changes since the last publishing. Any can be undone, not only the last. */
export function RecentChanges({ list, onClose }: { list: string; onClose(): void }) {
  const [text, studio] = [useWordsText(), useStudioText()];
  const query = useQuery(trpc.admin.draft.changes.queryOptions({ list }));
  const { run, isPending, notice } = useAction();
  return (
    <Dialog title={text.changes} onClose={onClose}>
      {notice}
      <Loaded query={query}>
        {(changes) =>
          changes.length === 0 ? (
            <Empty>{text.noChanges}</Empty>
          ) : (
            <ol className="divide-y">
              {changes.map(({ revision, kind, sample, count, author, at, undone }) => (
                <li key={revision} className="flex items-center justify-between gap-3 py-2 text-sm">
                  <p className="min-w-0 [overflow-wrap:anywhere]">
                    {studio.changes[kind](studio.some(sample, count))}
                    <span className="block text-soft text-xs">
                      {author ?? studio.someone} · <Time at={at} />
                    </span>
                  </p>
                  {undone ? (
                    <span className="badge">{text.undone}</span>
                  ) : (
                    <Button
                      small
                      className="shrink-0"
                      disabled={isPending}
                      onClick={() => run(() => api.admin.draft.undo.mutate({ list, revision }))}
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
