"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { ReasonText } from "../platform/api";
import { useSingleMutation } from "../platform/single-mutation";
import { defineText } from "../platform/text";
import { Button } from "./button";
import { download } from "./download";
import { Section } from "./page";
import { Notice, useErrorText } from "./states";

const useText = defineText({ en: "Export CSV", ja: "CSVで書き出す" });

interface CsvSectionProps {
  title: string;
  /** Without its ending. */
  fileName: string;
  fetchCsv(): Promise<string>;
  reasons: ReasonText;
  children: ReactNode;
}

/** A section of results, with a button that saves them as a file. */
export function CsvSection({ title, fileName, fetchCsv, reasons, children }: CsvSectionProps) {
  const [label, errorText] = [useText(), useErrorText()];
  const save = useSingleMutation({
    mutationFn: () => fetchCsv(),
    onSuccess: (csv) => download(`${fileName}.csv`, csv, "text/csv"),
  });
  return (
    <Section
      title={title}
      actions={
        <Button small disabled={save.isPending} onClick={() => save.mutate()}>
          <Download aria-hidden />
          {label}
        </Button>
      }
    >
      {save.error && <Notice tone="error">{errorText(save.error, reasons)}</Notice>}
      {children}
    </Section>
  );
}
