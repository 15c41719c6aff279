"use client";

import { useQuery } from "@tanstack/react-query";
import { api, trpc } from "../../../platform/api";
import { defineText, plural } from "../../../platform/text";
import { Button } from "../../../ui/button";
import { Section } from "../../../ui/page";
import { useAction } from "../action";

const useText = defineText({
  en: {
    title: "Pupils think that these have a mistake",
    count: (count: number) => plural(count, "pupil"),
    show: "Show",
    done: "Checked",
  },
  ja: {
    title: "生徒から間違いの報告があった単語",
    count: (count) => `${count}人`,
    show: "表示",
    done: "確認済みにする",
  },
});

interface PupilReportsProps {
  list: string;
  language: string;
  onShow(word: string): void;
}

export function PupilReports({ list, language, onShow }: PupilReportsProps) {
  const text = useText();
  const { data: reports } = useQuery(trpc.classWords.reports.queryOptions({ list }));
  const { run, notice } = useAction();
  if (!reports?.length) return null;
  return (
    <Section title={text.title}>
      {notice}
      <ul className="divide-y">
        {reports.map(({ word, written, count }) => (
          <li key={word} className="flex flex-wrap items-center gap-2 py-1">
            <b lang={language}>{written}</b>
            <span className="flex-1 whitespace-nowrap text-sm text-soft">{text.count(count)}</span>
            <Button small onClick={() => onShow(word)}>
              {text.show}
            </Button>
            <Button
              small
              onClick={() => run(() => api.classWords.settleReport.mutate({ list, word }), word)}
            >
              {text.done}
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
