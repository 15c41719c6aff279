"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { defineText } from "../platform/text";
import { Section } from "./page";

const useText = defineText({ en: "Export CSV", ja: "CSVで書き出す" });

interface CsvSectionProps {
  title: string;
  href: string;
  children: ReactNode;
}

/** A section of results, with a link that saves them as a file. */
export function CsvSection({ title, href, children }: CsvSectionProps) {
  const link = (
    <a className="button small" href={href} download>
      <Download aria-hidden />
      {useText()}
    </a>
  );
  return (
    <Section title={title} actions={link}>
      {children}
    </Section>
  );
}
