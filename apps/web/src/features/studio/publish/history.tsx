"use client";

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, trpc } from "../../../platform/api";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Section } from "../../../ui/page";
import { ConfirmAction } from "../action";
import { Loaded } from "../loaded";
import { useStudioText } from "../shared-text";
import { Time } from "../time";
import type { StudioList } from "../types";
import { Diff } from "./diff";
import { LostPins } from "./lost-pins";
import { NewRules } from "./new-rules";
import { NoteField } from "./note-field";
import { usePublishText } from "./text";

function VersionDiff({ list, from, to }: { list: StudioList; from: number; to: number }) {
  const query = useQuery(
    trpc.admin.versions.diff.queryOptions({ list: list.id, from, to }, { staleTime: "static" }),
  );
  return <Loaded query={query}>{(diff) => <Diff diff={diff} language={list.language} />}</Loaded>;
}

function RollBack({ list, to, onClose }: { list: StudioList; to: number; onClose(): void }) {
  const text = usePublishText();
  const [note, setNote] = useState("");
  const { id, version } = list;
  const { data: versions } = useQuery(trpc.admin.versions.history.queryOptions({ list: id }));
  const [newest, older] = [version, to].map((it) => versions?.find((one) => one.version === it));
  const pins = useQuery(trpc.admin.versions.lostPins.queryOptions({ list: id, to }));
  return (
    <ConfirmAction
      title={text.rollBackTo(to)}
      verb={text.rollBack}
      onClose={onClose}
      action={() => api.admin.versions.rollBack.mutate({ list: id, version, to, note })}
    >
      <p>{text.rollBackHelp(version + 1)}</p>
      {newest && older && <NewRules from={newest} to={older} />}
      <VersionDiff list={list} from={version} to={to} />
      <Loaded query={pins}>{(lost) => <LostPins pins={lost} />}</Loaded>
      <NoteField value={note} onChange={setNote} />
    </ConfirmAction>
  );
}

export function History({ list }: { list: StudioList }) {
  const [text, studio] = [usePublishText(), useStudioText()];
  const query = useQuery(trpc.admin.versions.history.queryOptions({ list: list.id }));
  const [open, setOpen] = useState<{ version: number; toRollBack: boolean }>();
  const close = () => setOpen(undefined);
  return (
    <Section title={text.history}>
      <Loaded query={query}>
        {(versions) => (
          <ol className="divide-y">
            {versions.map(({ version, note, answerCount, author, shipped, at }) => (
              <li
                key={version}
                className="flex flex-wrap items-center justify-between gap-2 py-2 text-sm"
              >
                <div className="min-w-0 [overflow-wrap:anywhere]">
                  <p>
                    <b>{text.version(version)}</b> · {text.answers(answerCount)}{" "}
                    {version === list.version && <span className="badge">{text.current}</span>}
                  </p>
                  <p>{note}</p>
                  <p className="text-soft text-xs">
                    {shipped ? text.shipped : (author ?? studio.someone)} · <Time at={at} />
                  </p>
                </div>
                <div className="flex gap-2">
                  <Button small onClick={() => setOpen({ version, toRollBack: false })}>
                    {text.view}
                  </Button>
                  {version < list.version && (
                    <Button small onClick={() => setOpen({ version, toRollBack: true })}>
                      {text.rollBack}
                    </Button>
                  )}
                </div>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      {open?.toRollBack && <RollBack list={list} to={open.version} onClose={close} />}
      {open && !open.toRollBack && (
        <Dialog wide title={text.version(open.version)} onClose={close}>
          <VersionDiff list={list} from={open.version - 1} to={open.version} />
        </Dialog>
      )}
    </Section>
  );
}
