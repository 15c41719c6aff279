"use client";

import { useQuery } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { trpc } from "../../platform/api";
import { defineText, plural } from "../../platform/text";
import { ButtonLink } from "../../ui/button";
import type { Group } from "./group";

const useText = defineText({
  en: { reported: (count: number) => `${plural(count, "word")} reported` },
  ja: { reported: (count) => `報告${count}件` },
});

/** Leads a teacher to the class's words, and says if pupils have reported mistakes in them. */
export function WordsLink({ group, label }: { group: Group; label: string }) {
  const text = useText();
  const { data: reports = [] } = useQuery(
    trpc.classWords.reports.queryOptions({ list: group.list.id }),
  );
  return (
    <ButtonLink href={`/groups/${group.id}/words`}>
      <Pencil aria-hidden />
      {label}
      {reports.length > 0 && <span className="badge">{text.reported(reports.length)}</span>}
    </ButtonLink>
  );
}
