import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { LOCALES, type Locale } from "@itsumoji/core/site";
import type { Config } from "../../platform/config";
import { OperatorError } from "../../platform/operator-error";
import { type Platform, perPlatform } from "../../platform/platform";
import { ABOUT, CREDITS } from "./about";
import { GUIDES, type Guide, guideText } from "./guides";
import { PRIVACY } from "./privacy";
import { TERMS } from "./terms";

export const PAGES = ["about", "privacy", "terms"] as const;
type Page = (typeof PAGES)[number];

const MOST_BYTES = 200_000;

const fileName = (page: Page, locale: Locale) => `${page}.${locale}.md`;
const FILE_NAMES = PAGES.flatMap((page) => LOCALES.map((locale) => fileName(page, locale)));

function builtIn(page: Page, locale: Locale, config: Config): string {
  if (page === "privacy") return PRIVACY[locale](config);
  return { about: ABOUT, terms: TERMS }[page][locale];
}

/** The operator's own texts by file name. A misnamed one would leave ours showing, and is refused. */
export const ownTextsOf = perPlatform(async ({ config: { pagesDir } }) => {
  const texts = new Map<string, string>();
  if (!pagesDir) return texts;
  const { decodeText } = await import("@itsumoji/core/decode");
  const fail = (problem: string): never => {
    throw new OperatorError(`PAGES_DIR ${problem}`);
  };
  const names = await readdir(pagesDir).catch(() => fail("must be a folder that can be read"));
  for (const name of names.filter((it) => !it.startsWith("."))) {
    if (!FILE_NAMES.includes(name))
      fail(`holds ${name}, but may hold only ${FILE_NAMES.join(", ")}`);
    const path = join(pagesDir, name);
    if ((await stat(path)).size > MOST_BYTES) fail(`holds ${name}, which is over 200 KB`);
    texts.set(name, decodeText(await readFile(path)).text);
  }
  return texts;
});

const isGuide = (page: Page | Guide): page is Guide => GUIDES.includes(page as Guide);

/** An operator's text in any language comes before ours, which may not be true of their site. */
export async function sitePage(platform: Platform, page: Page | Guide, wanted: Locale) {
  const { config } = platform;
  if (isGuide(page)) {
    return { locale: wanted, markdown: await guideText(page, wanted), operator: config.operator };
  }
  const own = await ownTextsOf(platform);
  const locale = [wanted, ...LOCALES].find((it) => own.has(fileName(page, it))) ?? wanted;
  const text = own.get(fileName(page, locale)) ?? builtIn(page, locale, config);
  return {
    locale,
    markdown: page === "about" ? `${text}\n\n${CREDITS[locale]}` : text,
    operator: config.operator,
  };
}
