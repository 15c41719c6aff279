"use client";

import type { ComponentProps } from "react";
import type { Inputs } from "../platform/api";
import { defineText } from "../platform/text";
import { Link } from "./button";

export type SitePageName = Inputs["site"]["page"]["page"];

export const useSitePageTitles = defineText<Record<SitePageName, string>>({
  en: {
    playing: "Player’s guide",
    teaching: "Teacher’s guide",
    about: "About",
    privacy: "Privacy",
    terms: "Terms",
  },
  ja: {
    playing: "遊び方ガイド",
    teaching: "先生向けガイド",
    about: "このサイトについて",
    privacy: "プライバシー",
    terms: "利用規約",
  },
});

/** Beside a form, give `target`, so that reading them loses nothing that was typed. */
export function SiteLinks(link: Pick<ComponentProps<"a">, "target" | "onClick">) {
  return (
    <ul className="flex flex-wrap justify-center gap-x-4 text-xs">
      {Object.entries(useSitePageTitles()).map(([page, title]) => (
        <li key={page}>
          <Link {...link} href={`/${page}`} className="link flex min-h-9 items-center">
            {title}
          </Link>
        </li>
      ))}
    </ul>
  );
}
