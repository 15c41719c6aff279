"use client";

import { useQuery } from "@tanstack/react-query";
import { FileUp } from "lucide-react";
import { useState } from "react";
import { api, trpc } from "../../../platform/api";
import { defineText, plural } from "../../../platform/text";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Switch, TextField } from "../../../ui/fields";
import { ImportForm } from "../../../ui/import/import-form";
import { Section } from "../../../ui/page";
import { Notice } from "../../../ui/states";
import { refreshStudio, useAction } from "../action";
import { useReasons } from "../shared-text";
import type { StudioList } from "../types";

const useText = defineText({
  en: {
    title: "Units",
    one: "Add each week’s words to this list as a unit, and choose which units are played.",
    all: "The daily puzzle and rounds draw from every word. Tick units to play only those.",
    some: "The daily puzzle and rounds draw from the ticked units, in every class that plays this list. Practice has all of its words.",
    none: "No unit",
    words: (count: number) => plural(count, "word"),
    add: "Add a unit",
    name: "Unit’s name",
    usualName: (number: number) => `Unit ${number}`,
    otherLanguage:
      "A list has one language. Import this file as a new list, in the class’s Settings.",
    play: "Play only this unit from now on",
  },
  ja: {
    title: "単元",
    one: "毎週の単語を単元としてこのリストに追加し、出題する単元を選べます。",
    all: "今日の問題とラウンドは、すべての単語から出題されます。単元を選ぶと、その単元だけになります。",
    some: "このリストを使うすべてのクラスで、今日の問題とラウンドは選んだ単元から出題されます。練習にはすべての単語が出ます。",
    none: "単元なし",
    words: (count) => `${count}語`,
    add: "単元を追加",
    name: "単元の名前",
    usualName: (number) => `単元${number}`,
    otherLanguage:
      "リストの言語は変えられません。このファイルは、クラスの「設定」から新しいリストとして取り込んでください。",
    play: "これからは、この単元だけを出題する",
  },
});

interface UnitsProps {
  list: Pick<StudioList, "id" | "language" | "length">;
  limits: { bytes: number; rows: number };
}

function AddUnit({
  list,
  limits,
  usualName,
  onClose,
}: UnitsProps & { usualName: string; onClose(): void }) {
  const text = useText();
  const reasons = useReasons();
  const [name, setName] = useState("");
  const [playUnit, setPlayUnit] = useState(true);
  const [isOtherLanguage, setOtherLanguage] = useState(false);
  const calls = api.classWords.import;
  return (
    <Dialog wide title={text.add} onClose={onClose}>
      <TextField
        label={text.name}
        maxLength={100}
        placeholder={usualName}
        value={name}
        onChange={setName}
      />
      <Switch label={text.play} checked={playUnit} onChange={setPlayUnit} />
      {isOtherLanguage && <Notice tone="error">{text.otherLanguage}</Notice>}
      <ImportForm
        onLanguage={() => setOtherLanguage(true)}
        language={list.language}
        length={list.length}
        limits={limits}
        reasons={reasons}
        preview={(upload) =>
          calls.preview.mutate({ ...upload, list: list.id, unit: name.trim() || usualName })
        }
        apply={async (upload) => {
          const unit = name.trim() || usualName;
          await calls.commit.mutate({ ...upload, list: list.id, unit, playUnit });
          await refreshStudio();
          onClose();
        }}
      />
    </Dialog>
  );
}

export function Units({ list, limits }: UnitsProps) {
  const text = useText();
  const { data: units = [] } = useQuery(trpc.classWords.units.queryOptions({ list: list.id }));
  const { run, isPending, notice } = useAction();
  const [isAdding, setAdding] = useState(false);
  const chosen = units.filter((it) => it.isChosen).map(({ unit }) => unit);
  const choose = (unit: string, isChosen: boolean) => {
    const next = isChosen ? [...chosen, unit] : chosen.filter((it) => it !== unit);
    return run(() => api.classWords.chooseUnits.mutate({ list: list.id, units: next }));
  };
  let number = units.length + 1;
  while (units.some(({ unit }) => unit === text.usualName(number))) number++;
  return (
    <Section
      title={text.title}
      actions={
        <Button small onClick={() => setAdding(true)}>
          <FileUp aria-hidden />
          {text.add}
        </Button>
      }
    >
      <p className="text-sm text-soft">
        {units.length < 2 ? text.one : chosen.length > 0 ? text.some : text.all}
      </p>
      {units.length > 1 && (
        <div className="flex max-h-48 flex-wrap gap-x-4 overflow-y-auto" aria-busy={isPending}>
          {units.map(({ unit, words, isChosen }) => (
            <label key={unit} className="flex min-h-9 min-w-0 items-center gap-2 text-sm">
              <input
                type="checkbox"
                className="size-5 shrink-0"
                checked={isChosen}
                onChange={({ target }) => choose(unit, target.checked)}
              />
              <span className="min-w-0 [overflow-wrap:anywhere]">{unit || text.none}</span>
              <span className="shrink-0 text-soft">{text.words(words)}</span>
            </label>
          ))}
        </div>
      )}
      {notice}
      {isAdding && (
        <AddUnit
          list={list}
          limits={limits}
          usualName={text.usualName(number)}
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  );
}
