import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Locale } from "@itsumoji/core/site";
import { GUIDES_FOLDER } from "../../platform/assets";

/** The pages of the manual that the site serves, as its players and teachers have no other copy. */
export const GUIDES = ["playing", "teaching"] as const;
export type Guide = (typeof GUIDES)[number];

/** The title and any link to a translation, in whose place the page has its own. */
const HEAD = /^# .*\n+(\[[^\]]+\]\(\w+(\.ja)?\.md\)\n+)?/;
const PICTURE = /!\[[^\]]*\]\([^)]*\)/g;
const LOCAL_LINK = /\[([^\]]+)\]\((?!https?:)([^)#]*)[^)]*\)/g;

/** A link to a guide leads to its page. The site lacks the rest of the manual, and its pictures. */
export async function guideText(guide: Guide, locale: Locale): Promise<string> {
  const name = locale === "en" ? `${guide}.md` : `${guide}.${locale}.md`;
  return (await readFile(join(GUIDES_FOLDER, name), "utf8"))
    .replace(HEAD, "")
    .replace(PICTURE, "")
    .replace(LOCAL_LINK, (_, words: string, file: string) => {
      const linked = GUIDES.find((it) => file.startsWith(`${it}.`));
      return linked ? `[${words}](/${linked})` : words;
    });
}
