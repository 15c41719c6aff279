import { dayIn } from "@itsumoji/core/calendar";
import { chooseGlosses } from "@itsumoji/core/gloss";
import { givesHints } from "@itsumoji/core/language";
import { LOCALES, type Locale } from "@itsumoji/core/site";
import { readerOf } from "@itsumoji/words/definitions";
import { z } from "zod";
import { csv, download } from "../../platform/http/downloads";
import { id } from "../../platform/inputs";
import { perMinute } from "../../platform/limits";
import type { Platform } from "../../platform/platform";
import { loadAllCorrected, type Version } from "../lists";
import { asHost, type OpenGroup } from "./access";
import { membersOf } from "./groups";
import { eachResult, type Period } from "./results";
import type { Result } from "./sql";

/** How a game went, in an export. */
export const RESULT_NAMES = {
  en: { won: "Solved", lost: "Missed", playing: "Unfinished", absent: "Not played" },
  ja: { won: "正解", lost: "不正解", playing: "途中", absent: "未プレイ" },
};

const TEXT = {
  en: {
    header:
      "Name,Played on,List,Game,Puzzle date,Word,Spelling,Meaning,Result,Guesses,Words guessed,Hard mode,Classic,Assisted",
    kinds: {
      daily: "Daily",
      archive: "Archive",
      practice: "Practice",
      challenge: "Challenge",
      round: "Round",
    },
    yes: "Yes",
  },
  ja: {
    header:
      "名前,プレイ日,リスト,種類,出題日,答え,表記,意味,結果,回数,入力したことば,ハードモード,クラシック,お助け",
    kinds: {
      daily: "今日の問題",
      archive: "過去問",
      practice: "練習",
      challenge: "挑戦状",
      round: "ラウンド",
    },
    yes: "○",
  },
};

const RESULT_COLUMN = TEXT.en.header.split(",").indexOf("Result");

/** A meaning is repeated for each game of its word, so a long one is cut. The list's export has it whole. */
const shortened = (meaning: string) => meaning.replace(/^(.{100}).+/su, "$1…");

function rowOf(game: Result, list: Version, timeZone: string, locale: Locale) {
  const text = TEXT[locale];
  const flag = (isSet: boolean) => (isSet ? text.yes : "");
  const word = game.answer === null ? null : list.info(game.answer);
  const gloss = word && chooseGlosses(word, readerOf(list.language, word, locale))[0];
  return [
    game.nickname,
    dayIn(timeZone, game.beganAt),
    game.listName,
    text.kinds[game.kind],
    game.day ?? "",
    game.answer ?? "",
    word?.spellings[0] ?? "",
    shortened(gloss?.text ?? ""),
    RESULT_NAMES[locale][game.status],
    // Not "3/6", which a spreadsheet reads as a date.
    String(game.turns),
    game.guesses?.join(" ") ?? "",
    flag(game.hard),
    flag(!game.hints && givesHints(game.language)),
    flag(game.assisted),
  ];
}

/** A row for each game, and then one for each member who has none. */
async function* rowsOf(platform: Platform, group: OpenGroup, days: Period, locale: Locale) {
  const members = (await membersOf(platform, group)).filter(({ isTeacher }) => !isTeacher);
  const absent = new Set(members.flatMap(({ shown }) => (shown.isYou ? [] : shown.nickname)));
  for await (const games of eachResult(platform, group, days)) {
    const versionOf = await loadAllCorrected(platform, games);
    for (const { nickname } of games) absent.delete(nickname);
    yield games.map((game) => rowOf(game, versionOf(game), group.timeZone, locale));
  }
  const blank = TEXT.en.header.split(",").fill("").with(RESULT_COLUMN, RESULT_NAMES[locale].absent);
  yield [...absent].map((nickname) => blank.with(0, nickname));
}

export const resultsDownload = download(
  "/api/groups/:groupId/results.csv",
  perMinute(10),
  z.object({
    groupId: id,
    days: z.coerce.number().int().min(1).max(366).optional(),
    locale: z.enum(LOCALES).default("en"),
  }),
  asHost(async (platform, group, { days, locale }: { days?: Period; locale: Locale }) => ({
    name: `${group.name} ${group.today}.csv` as const,
    content: csv(TEXT[locale].header.split(","), rowsOf(platform, group, days, locale)),
  })),
);
