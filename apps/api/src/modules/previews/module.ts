import { isDay, latestToday, puzzleNumber } from "@itsumoji/core/calendar";
import type { LanguageId } from "@itsumoji/core/language";
import { readInviteCode } from "@itsumoji/core/site";
import { perMinute } from "../../platform/limits";
import type { Module } from "../../platform/module";
import type { Platform } from "../../platform/platform";
import { describeChallenge } from "../challenges";
import { findOpenList } from "../lists";

/** What a shared link may tell anyone who has it. It never holds a word or a clue. */
export interface Preview {
  readonly language?: LanguageId;
  readonly list?: { readonly id: string; readonly name: string };
  /** Of the puzzle. */
  readonly number?: number;
  /** Of a challenge's maker, or of a group. */
  readonly name?: string | null;
}

type Previewer = (platform: Platform, id: string, query: URLSearchParams) => Promise<Preview>;

const ofResult: Previewer = async (platform, _, query) => {
  const list = await findOpenList(platform, query.get("list") ?? "", null);
  if (!list) return {};
  const { id, name, language, firstDay } = list;
  const day = query.get("day") ?? "";
  const isPuzzle = isDay(day) && day >= firstDay && day <= latestToday(platform.clock.now());
  return { language, list: { id, name }, ...(isPuzzle && { number: puzzleNumber(firstDay, day) }) };
};

const ofChallenge: Previewer = async (platform, id) => {
  const { list, makerName } = await describeChallenge(platform, null, id);
  return { language: list.language, name: makerName };
};

const ofInvitation: Previewer = async ({ db }, code) => {
  const group = await db.group.findUnique({
    where: { inviteCode: readInviteCode(code) },
    select: { name: true, list: { select: { language: true } } },
  });
  return group ? { language: group.list.language as LanguageId, name: group.name } : {};
};

/** It needs no facts, but is drawn on the thread that scores guesses. Past this, a fixed one serves. */
const ofPicture: Previewer = async ({ limits }) => {
  await limits.consume("result-pictures", perMinute(90));
  return {};
};

const PAGES: readonly (readonly [RegExp, Previewer])[] = [
  [/^\/result$/, ofResult],
  [/^\/result\/picture$/, ofPicture],
  [/^\/challenges\/(\w{1,64})$/, ofChallenge],
  [/^\/join\/([\w-]{1,64})$/, ofInvitation],
];

export const previewsModule: Module = {
  async preview(platform, url, address) {
    for (const [path, preview] of PAGES) {
      const match = path.exec(url.pathname);
      if (!match) continue;
      await platform.limits.consume(`preview ${address}`, perMinute(40));
      return preview(platform, match[1] ?? "", url.searchParams);
    }
    return undefined;
  },
};
