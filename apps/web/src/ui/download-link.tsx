"use client";

import { Download } from "lucide-react";
import type { ComponentProps } from "react";
import { defineText } from "../platform/text";

const useText = defineText({ en: "Export CSV", ja: "CSVで書き出す" });

/** Saves a file from the server. With no children, it is labelled as a CSV export. */
export function DownloadLink({ children, ...link }: ComponentProps<"a">) {
  const exportCsv = useText();
  return (
    <a className="button small" download {...link}>
      <Download aria-hidden />
      {children ?? exportCsv}
    </a>
  );
}
