"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, failureOf, queryClient } from "../../platform/api";
import { useLanguageNames } from "../../platform/lists";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Choice, Field, Form, TextField } from "../../ui/fields";
import { AnyLettersField, GuessLimitField, LengthField } from "../../ui/list-fields";
import { Section } from "../../ui/page";
import { Notice } from "../../ui/states";
import { ConfirmAction, useAction } from "./action";
import { useListText } from "./list-text";
import type { StudioList } from "./types";

type Settings = Pick<StudioList, "name" | "visibility" | "maxGuesses" | "anyLetters">;

interface FieldsProps {
  value: Settings;
  onChange(change: Partial<Settings>): void;
}

function NameField({ value, onChange }: FieldsProps) {
  return (
    <TextField
      label={useListText().name}
      required
      maxLength={60}
      pattern=".*\S.*"
      value={value.name}
      onChange={(to) => onChange({ name: to })}
    />
  );
}

function VisibilityField({ value, onChange }: FieldsProps) {
  const text = useListText();

  return (
    <Choice
      label={text.visibility}
      value={value.visibility}
      options={text.visibilities}
      onChange={(visibility) => onChange({ visibility })}
    />
  );
}

export function NewListDialog({
  language = "ja",
  onClose,
}: {
  language?: StudioList["language"];
  onClose(): void;
}) {
  const text = useListText();
  const languageNames = useLanguageNames();
  const router = useRouter();
  const { run, isPending, notice } = useAction();
  const [list, setList] = useState<Settings & Pick<StudioList, "language" | "length" | "id">>({
    name: "",
    id: "",
    language,
    length: "any",
    visibility: "link",
    maxGuesses: null,
    anyLetters: false,
  });
  const change = (part: Partial<typeof list>) => setList({ ...list, ...part });

  async function create() {
    let made = "";
    const worked = await run(async () => {
      made = (await api.admin.lists.create.mutate({ ...list, id: list.id || undefined })).id;
    });
    if (worked) router.push(`/admin/lists/${made}/import`);
  }

  return (
    <Dialog title={text.newList} onClose={onClose}>
      <Form className="flex flex-col gap-4" onSubmit={create}>
        <NameField value={list} onChange={change} />
        <Choice
          label={text.language}
          value={list.language}
          options={languageNames}
          onChange={(chosen) => change({ language: chosen })}
        />
        <div className="grid grid-cols-2 gap-x-3 gap-y-1">
          <LengthField value={list.length} onChange={(length) => change({ length })} />
          <GuessLimitField
            value={list.maxGuesses}
            onChange={(maxGuesses) => change({ maxGuesses })}
          />
          <p className="col-span-2 text-soft text-xs">{text.fixed}</p>
        </div>
        <AnyLettersField
          value={list.anyLetters}
          onChange={(anyLetters) => change({ anyLetters })}
        />
        <VisibilityField value={list} onChange={change} />
        <Field label={text.address} help={text.addressHelp}>
          <span className="flex items-center gap-1 text-soft">
            <span aria-hidden>/play/</span>
            <input
              className="input"
              pattern="[a-z0-9][a-z0-9\-]{1,39}"
              title={text.addressHelp}
              autoCapitalize="none"
              value={list.id}
              onChange={(event) =>
                change({ id: event.target.value.normalize("NFKC").toLowerCase() })
              }
            />
          </span>
        </Field>
        {notice}
        <Button type="submit" variant="primary" disabled={isPending}>
          {text.create}
        </Button>
      </Form>
    </Dialog>
  );
}

export function ListSettings({ list }: { list: StudioList }) {
  const text = useListText();
  const [saving, retiring] = [useAction(), useAction()];
  // Only what was touched is sent, so another curator's change to the rest stands.
  const [changed, setChanged] = useState<Partial<Settings>>({});
  // Each of those as it was when first touched, which the server checks.
  const [seen, setSeen] = useState<Partial<Settings>>({});
  const [theirs, setTheirs] = useState<Partial<Settings>>({});
  const [isSaved, setSaved] = useState(false);
  const [isRetiring, setRetiring] = useState(false);
  const fields = {
    value: { ...list, ...changed },
    onChange(part: Partial<Settings>) {
      const keys = Object.keys(part) as (keyof Settings)[];
      setSeen({ ...Object.fromEntries(keys.map((key) => [key, list[key]])), ...seen });
      setChanged({ ...changed, ...part });
    },
  };
  const isTouched = Object.keys(changed).length > 0;

  async function save() {
    const update = () =>
      api.admin.lists.update.mutate({ list: list.id, ...changed, seen }).catch((error) => {
        const { now = {} } = (failureOf(error).detail ?? {}) as { now?: Partial<Settings> };
        setTheirs(now);
        setSeen({ ...seen, ...now });
        throw error;
      });
    if (!(await saving.run(update))) return;
    setChanged({});
    setSeen({});
    setSaved(true);
    void queryClient.invalidateQueries({ queryKey: ["list", list.id] });
  }

  const setRetired = (retired: boolean) =>
    api.admin.lists.retire.mutate({ list: list.id, retired });
  return (
    <div className="flex max-w-xl flex-col gap-5">
      <Form className="card flex flex-col gap-4" onSubmit={save}>
        {!list.builtIn && <NameField {...fields} />}
        <VisibilityField {...fields} />
        <GuessLimitField
          value={fields.value.maxGuesses}
          onChange={(maxGuesses) => fields.onChange({ maxGuesses })}
        />
        <AnyLettersField
          value={fields.value.anyLetters}
          onChange={(anyLetters) => fields.onChange({ anyLetters })}
        />
        <p className="text-soft text-xs">{text.rulesHelp}</p>
        {saving.notice ?? (isSaved && !isTouched && <Notice tone="success">{text.saved}</Notice>)}
        {saving.notice && Object.keys(theirs).length > 0 && <Notice>{text.theirs(theirs)}</Notice>}
        <Button
          type="submit"
          variant="primary"
          className="self-start"
          disabled={!isTouched || saving.isPending}
        >
          {text.save}
        </Button>
      </Form>
      <Section title={list.retired ? text.restore : text.retire}>
        <p className="text-sm text-soft">{text.retireHelp}</p>
        {retiring.notice}
        <Button
          variant="danger"
          className="self-start"
          onClick={() => (list.retired ? retiring.run(() => setRetired(false)) : setRetiring(true))}
        >
          {list.retired ? text.restore : text.retire}
        </Button>
      </Section>
      {isRetiring && (
        <ConfirmAction
          title={text.retire}
          verb={text.retireVerb}
          action={() => setRetired(true)}
          onClose={() => setRetiring(false)}
        >
          <p>{text.retireHelp}</p>
          <p>{text.retireEffect}</p>
        </ConfirmAction>
      )}
    </div>
  );
}
