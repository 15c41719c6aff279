"use client";

import type { ListLength } from "@itsumoji/core/game";
import { isInKana, type LanguageId } from "@itsumoji/core/language";
import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, type Outputs, trpc } from "../../platform/api";
import { useLanguageNames } from "../../platform/lists";
import { useSettings } from "../../platform/settings";
import { defineText, formatDay, plural } from "../../platform/text";
import { Button, ButtonLink } from "../../ui/button";
import { SelectField, TextField } from "../../ui/fields";
import { ImportForm } from "../../ui/import/import-form";
import { AnyLettersField, GuessLimitField, LengthField } from "../../ui/list-fields";
import { Page } from "../../ui/page";
import { Notice, Pending } from "../../ui/states";
import { GuestTeacherNotice } from "./class-notices";
import { type Group, refetchGroups, useGroupReasons } from "./group";

const useText = defineText({
  en: {
    title: "Import your words",
    lead: (group: string) =>
      `They become a private list, and the game of ${group} at once: one word a day, all of them to practise, and any of them for a round.`,
    asUnit: "To keep one list for the year, add these words to the present one:",
    toUnits: "Add a unit",
    back: "Back to the group",
    name: "List’s name",
    defaultName: (date: string) => `Words of ${date}`,
    language: "Language",
    file: "Your words",
    mixed: "Only words of the chosen length are taken. This file has:",
    count: (length: number, words: number, language: LanguageId) =>
      `${length} ${isInKana(language) ? "kana" : "letters"}: ${plural(words, "word")}`,
    noAnswers: "The file has no word to be an answer.",
  },
  ja: {
    title: "単語を取り込む",
    lead: (group) =>
      `非公開のリストになり、すぐに「${group}」で出題されます。1日1問のほか、練習やラウンドにも使えます。`,
    asUnit: "1年分を1つのリストにまとめるなら、いまのリストに追加できます。",
    toUnits: "単元を追加",
    back: "グループに戻る",
    name: "リストの名前",
    defaultName: (date) => `${date}の単語`,
    language: "言語",
    file: "取り込む単語",
    mixed: "選んだ文字数の単語だけを取り込みます。このファイルの内訳：",
    count: (length, words) => `${length}文字：${words}語`,
    noAnswers: "答えにできる単語がありません。",
  },
});

function NewList({ group }: { group: Group }) {
  const text = useText();

  const reasons = useGroupReasons();
  const router = useRouter();
  const { locale } = useSettings();
  const [name, setName] = useState("");
  const [language, setLanguage] = useState(group.list.language);
  const [length, setLength] = useState<ListLength>("any");
  const [maxGuesses, setMaxGuesses] = useState<number | null>(null);
  const [anyLetters, setAnyLetters] = useState(false);
  const [lengths, setLengths] = useState<Outputs["groups"]["previewList"]["lengths"]>([]);
  const shape = { groupId: group.id, language, length };
  const defaultName = text.defaultName(
    formatDay(group.today, locale, { month: "long", day: "numeric" }),
  );

  return (
    <>
      <div className="card grid items-end gap-3 sm:grid-cols-3">
        <div className="sm:col-span-3">
          <TextField
            label={text.name}
            maxLength={60}
            placeholder={defaultName}
            value={name}
            onChange={setName}
          />
        </div>
        <SelectField
          label={text.language}
          value={language}
          onChange={(to) => setLanguage(to as LanguageId)}
          options={Object.entries(useLanguageNames())}
        />
        <LengthField value={length} onChange={setLength} />
        <GuessLimitField value={maxGuesses} onChange={setMaxGuesses} />
        <div className="col-span-full">
          <AnyLettersField value={anyLetters} onChange={setAnyLetters} />
        </div>
      </div>
      <h2 className="sr-only">{text.file}</h2>
      <ImportForm
        language={language}
        length={length}
        onLanguage={setLanguage}
        limits={group.fileLimits}
        reasons={() => ({ ...reasons, "no-answers": text.noAnswers })}
        preview={async (upload) => {
          const preview = await api.groups.previewList.mutate({ ...upload, ...shape });
          setLengths(preview.lengths);
          return preview;
        }}
        apply={async (upload) => {
          const list = { ...shape, name: name.trim() || defaultName, maxGuesses, anyLetters };
          await api.groups.importList.mutate({ ...upload, ...list });
          await refetchGroups();
          router.replace(`/groups/${group.id}${group.members.length > 1 ? "" : "?tab=members"}`);
        }}
      >
        {lengths.length > 0 && (
          <div className="flex flex-col gap-2">
            <p className="text-sm">{text.mixed}</p>
            <div className="flex flex-wrap gap-2">
              {lengths.map((it) => (
                <Button
                  key={it.length}
                  small
                  aria-pressed={it.length === length}
                  className="aria-pressed:border-accent aria-pressed:font-bold aria-pressed:ring-1 aria-pressed:ring-accent"
                  onClick={() => setLength(it.length)}
                >
                  {text.count(it.length, it.words, language)}
                </Button>
              ))}
            </div>
          </div>
        )}
      </ImportForm>
    </>
  );
}

/** Turns a teacher's file into the group's game. */
export function ImportPage({ groupId }: { groupId: string }) {
  const text = useText();
  const reasons = useGroupReasons();
  const { data: group, error, refetch } = useQuery(trpc.groups.get.queryOptions({ groupId }));
  return (
    <Page title={text.title} lead={group && text.lead(group.name)}>
      {!group && <Pending error={error} reasons={reasons} retry={refetch} />}
      {group && <GuestTeacherNotice group={group} />}
      {group?.isHost && group.hasOwnList && (
        <p className="flex flex-wrap items-center gap-2 text-sm">
          {text.asUnit}
          <ButtonLink small href={`/groups/${groupId}/words`}>
            {text.toUnits}
          </ButtonLink>
        </p>
      )}
      {group &&
        (group.isHost ? <NewList group={group} /> : <Notice>{reasons["owner-only"]}</Notice>)}
      <ButtonLink className="self-start" href={`/groups/${groupId}`}>
        {text.back}
      </ButtonLink>
    </Page>
  );
}
