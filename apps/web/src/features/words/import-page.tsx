"use client";

import type { LanguageId } from "@itsumoji/core/language";
import { BOOK_FILES } from "@itsumoji/core/learning";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, deviceTimeZone } from "../../platform/api";
import { useLanguageNames } from "../../platform/lists";
import { useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { Choice } from "../../ui/fields";
import { ImportForm } from "../../ui/import/import-form";
import { Page } from "../../ui/page";

const useText = defineText({
  en: {
    title: "Import your own words",
    lead: `Bring an Anki deck or a spreadsheet into your word book. Its words come up in order, ${BOOK_FILES.wordsADay} a day, and those that you have already stay as they are.`,
    language: "The words are in",
    file: "Your words",
    full: "Your word book has no room for so many words. Remove some, or import part of the file.",
  },
  ja: {
    title: "自分の単語を取り込む",
    lead: `Ankiのデッキや表計算のファイルを単語帳に取り込みます。単語はファイルの順に1日${BOOK_FILES.wordsADay}語ずつ出題されます。単語帳にある単語はそのままです。`,
    language: "単語の言語",
    file: "取り込む単語",
    full: "単語帳に入りきりません。単語帳の単語を減らすか、ファイルの一部だけを取り込んでください。",
  },
});

/** Takes a learner's deck or other file into their word book. */
export function ImportPage() {
  const text = useText();
  const router = useRouter();
  const { locale } = useSettings();
  // A learner is most often studying the language that their pages are not in.
  const [language, setLanguage] = useState<LanguageId>(locale === "ja" ? "en" : "ja");
  return (
    <Page title={text.title} lead={text.lead}>
      <Choice
        label={text.language}
        value={language}
        onChange={setLanguage}
        options={useLanguageNames()}
      />
      <h2 className="sr-only">{text.file}</h2>
      <ImportForm
        language={language}
        length="any"
        limits={BOOK_FILES.limits}
        reasons={() => ({ "book-full": text.full })}
        onLanguage={setLanguage}
        preview={(upload) => api.wordbook.previewFile.mutate({ ...upload, language })}
        apply={async (upload) => {
          await api.wordbook.importFile.mutate({ ...upload, language, timeZone: deviceTimeZone() });
          router.push("/words");
        }}
      />
    </Page>
  );
}
