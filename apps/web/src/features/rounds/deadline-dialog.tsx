"use client";

import { useState } from "react";
import { trpc } from "../../platform/api";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Form, SelectField } from "../../ui/fields";
import { ErrorNotice } from "../../ui/states";
import { type Rounds, refetchRounds, useRoundReasons } from "./round";
import { asInstant, asLocal, inDays, TimeField } from "./time-field";

const useText = defineText({
  en: {
    change: "Change the deadline",
    reopen: "Reopen",
    whom: "For",
    everyone: "Everyone",
    opens: "Opens",
    closes: "Closes",
    carriesOn:
      "Each pupil carries on from the first word that they have not opened. Finished and missed words stay as they are.",
    save: "Save",
  },
  ja: {
    change: "締め切りを変える",
    reopen: "再開する",
    whom: "対象",
    everyone: "全員",
    opens: "開始",
    closes: "締め切り",
    carriesOn: "まだ開いていない問題から続けられます。正解・不正解になった問題は、そのままです。",
    save: "保存",
  },
});

type Results = Rounds["results"];

function DeadlineForm({ results, onClose }: { results: Results; onClose(): void }) {
  const [text, reasons] = [useText(), useRoundReasons()];
  const isOver = results.phase === "ended";
  const [memberId, setMemberId] = useState("");
  const [opens, setOpens] = useState(asLocal(new Date(results.opensAt)));
  const [closes, setCloses] = useState(isOver ? inDays(3) : asLocal(new Date(results.closesAt)));
  const change = useSingleMutation(
    trpc.rounds.change.mutationOptions({ onSuccess: () => refetchRounds().then(onClose) }),
  );
  const hasOpening = results.phase === "waiting" && !memberId;
  const pupils = [...results.players, ...results.newcomers].sort((a, b) =>
    a.nickname.localeCompare(b.nickname, "ja", { numeric: true }),
  );
  return (
    <Form
      className="flex flex-col gap-3"
      onSubmit={() =>
        change.mutate({
          roundId: results.id,
          memberId: memberId || undefined,
          opensAt: hasOpening ? asInstant(opens) : undefined,
          closesAt: asInstant(closes),
        })
      }
    >
      <SelectField
        label={text.whom}
        value={memberId}
        onChange={setMemberId}
        options={pupils.map(({ id, nickname }) => [id, nickname])}
      >
        <option value="">{text.everyone}</option>
      </SelectField>
      {hasOpening && <TimeField required label={text.opens} value={opens} onChange={setOpens} />}
      <TimeField
        required
        label={text.closes}
        help={isOver ? text.carriesOn : undefined}
        value={closes}
        onChange={setCloses}
      />
      <ErrorNotice error={change.error} reasons={reasons} />
      <Button type="submit" variant="primary" disabled={change.isPending}>
        {text.save}
      </Button>
    </Form>
  );
}

/** Moves homework's deadline, for everyone or for one pupil. */
export function DeadlineButton({ results }: { results: Results }) {
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  const label = results.phase === "ended" ? text.reopen : text.change;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{label}</Button>
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <DeadlineForm results={results} onClose={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
