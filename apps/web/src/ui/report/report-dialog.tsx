"use client";

import { useQuery } from "@tanstack/react-query";
import { type FormEvent, useState } from "react";
import { type Inputs, trpc } from "../../platform/api";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText } from "../../platform/text";
import { Button } from "../button";
import { Dialog } from "../dialog";
import { Choice, Form, TextAreaField } from "../fields";
import { Empty, ErrorNotice, Notice, Pending } from "../states";
import { useReportText } from "./text";

const useText = defineText({
  en: {
    title: "Report to the site’s admins",
    what: "What is wrong?",
    nothing: "Nothing here was written by another player.",
    why: "Why?",
    note: "Anything to add (optional)",
    seen: "Admins see the text, who wrote it and your note. Nobody is shown who reported it.",
    send: "Send the report",
    done: "Done",
    statuses: {
      sent: "Your report is in the admins’ queue. The text stays until one of them decides.",
      waiting: "This has been reported already, and is waiting for an admin.",
      kept: "An admin has read your earlier report of this, and decided to keep it.",
    },
  },
  ja: {
    title: "サイトの管理者に通報する",
    what: "通報する内容",
    nothing: "ここには、ほかの人が書いたものはありません。",
    why: "理由",
    note: "補足（任意）",
    seen: "通報した内容、それを書いた人、補足がサイトの管理者に伝わります。だれが通報したかは表示されません。",
    send: "通報する",
    done: "完了",
    statuses: {
      sent: "通報を受け付けました。管理者が確認するまで、表示はそのままです。",
      waiting: "この内容はすでに通報されていて、管理者の確認を待っています。",
      kept: "前回の通報を管理者が確認し、問題なしと判断しました。",
    },
  },
});

export type Place = Inputs["reports"]["send"]["place"];
type Reason = Inputs["reports"]["send"]["reason"];

export function ReportDialog({ place, onClose }: { place: Place; onClose(): void }) {
  const [text, { subjects, reasons, refusals }] = [useText(), useReportText()];
  const query = useQuery(trpc.reports.reportable.queryOptions({ place }, { gcTime: 0 }));
  const send = useSingleMutation(
    trpc.reports.send.mutationOptions({ onError: () => query.refetch() }),
  );
  const [chosen, setChosen] = useState("");
  const [reason, setReason] = useState<Reason>("abuse");
  const [note, setNote] = useState("");
  const items = query.data;
  const key = items?.length === 1 && !chosen ? items[0]?.key : chosen;

  function submit(event: FormEvent) {
    // A dialog may stand inside a page's own form.
    event.stopPropagation();
    if (!key) return;
    setChosen(key);
    send.mutate({ place, key, reason, note });
  }

  if (send.data) {
    return (
      <Dialog title={text.title} onClose={onClose}>
        <Notice tone="success">{text.statuses[send.data.status]}</Notice>
        <Button autoFocus onClick={onClose}>
          {text.done}
        </Button>
      </Dialog>
    );
  }
  const failure = send.error && <ErrorNotice error={send.error} reasons={refusals} />;
  return (
    <Dialog title={text.title} onClose={onClose}>
      {!items && <Pending error={query.error} retry={query.refetch} />}
      {items?.length === 0 && (failure || <Empty>{text.nothing}</Empty>)}
      {items && items.length > 0 && (
        <Form className="flex flex-col gap-3 text-left" onSubmit={submit}>
          <fieldset className="min-w-0">
            <legend className="mb-1 font-medium text-sm">{text.what}</legend>
            <div className="max-h-48 divide-y overflow-y-auto rounded-lg border bg-card">
              {items.map((item) => (
                <label key={item.key} className="flex items-center gap-3 px-3 py-1.5 text-sm">
                  <input
                    type="radio"
                    name="subject"
                    required
                    className="size-4 shrink-0 accent-accent"
                    checked={item.key === key}
                    onChange={() => setChosen(item.key)}
                  />
                  <span className="min-w-0 [overflow-wrap:anywhere]">
                    <span className="block text-soft text-xs">{subjects[item.subject]}</span>
                    <bdi>{item.texts.join(" · ")}</bdi>
                  </span>
                </label>
              ))}
            </div>
          </fieldset>
          <Choice label={text.why} value={reason} onChange={setReason} options={reasons} />
          <TextAreaField
            label={text.note}
            help={text.seen}
            rows={2}
            maxLength={500}
            value={note}
            onChange={setNote}
          />
          {failure}
          <Button type="submit" variant="primary" disabled={send.isPending}>
            {text.send}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}
