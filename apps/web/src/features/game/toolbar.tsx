"use client";

import { hasFourBoards } from "@itsumoji/core/game";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { BUILT_IN_SHAPES, useListName, usePublishedLists } from "../../platform/lists";
import { dailyPath, MODES, type Mode, practicePath } from "../../platform/modes";
import { changeSettings, useSettings } from "../../platform/settings";
import { Link } from "../../ui/button";
import { DocumentTitle } from "../../ui/page";
import { useGameText } from "./text";

interface ToolbarProps {
  list?: { id: string; name?: string };
  mode: Mode;
  number?: number | null;
  hard?: boolean;
  children?: ReactNode;
}

/** Says which game this is, and switches list and mode. */
export function Toolbar({ list, mode, number, hard, children }: ToolbarProps) {
  const text = useGameText();
  const nameOf = useListName();
  const router = useRouter();
  const offered = usePublishedLists() ?? [...BUILT_IN_SHAPES.keys()].map((id) => ({ id }));
  const lists = !list || offered.some(({ id }) => id === list.id) ? offered : [...offered, list];
  const { locale } = useSettings();
  const { names, isLocal } = MODES[mode];
  const title = [list && nameOf(list), names[locale]].filter(Boolean).join(" · ");

  const isFour = hasFourBoards(mode);
  const tab = (tabMode: Mode, href: string, name = tabMode) => (
    <Link
      href={href}
      aria-current={mode === tabMode ? "page" : undefined}
      className="flex h-9 items-center gap-1 whitespace-nowrap border-transparent border-b-2 px-1.5 text-soft aria-[current]:border-accent aria-[current]:font-bold aria-[current]:text-ink"
    >
      {MODES[name].names[locale]}
    </Link>
  );

  return (
    <div className="flex h-10 shrink-0 items-center gap-1 text-sm">
      <DocumentTitle>{title}</DocumentTitle>
      <h1 className="sr-only">{title}</h1>
      {list && (
        <>
          <select
            aria-label={text.list}
            value={list.id}
            className="h-8 min-w-0 max-w-56 shrink truncate rounded-lg border border-edge bg-card pr-1 pl-1.5 font-medium [field-sizing:content]"
            onChange={({ target: { value: id } }) => {
              if (offered.some((other) => other.id === id)) changeSettings({ list: id });
              router.push(isLocal ? `/play/${id}/${mode}` : dailyPath(id, isFour));
            }}
          >
            {lists.map((option) => (
              <option key={option.id} value={option.id}>
                {nameOf(option)}
              </option>
            ))}
          </select>
          {tab(isFour ? "fourDaily" : "daily", dailyPath(list.id, isFour))}
          {mode === "daily" || mode === "practice" || isFour ? (
            tab(isFour ? "four" : "practice", practicePath(list.id, isFour), "practice")
          ) : (
            <span className="flex h-9 items-center whitespace-nowrap border-accent border-b-2 px-1.5 font-bold">
              {names[locale]}
            </span>
          )}
        </>
      )}
      <span className="ml-auto flex flex-col items-end text-soft text-xs tabular-nums">
        {hard && (
          <span title={text.hardMode} className="badge px-1.5 py-0 font-bold text-accent">
            {text.hard}
          </span>
        )}
        {number ? `#${number}` : ""}
      </span>
      <div className="grid h-10 min-w-9 shrink-0 place-items-center">{children}</div>
    </div>
  );
}
