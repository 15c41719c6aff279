import { dayIn } from "@itsumoji/core/calendar";
import { headwordOf } from "@itsumoji/core/phrase";
import { LOCALES, type Locale } from "@itsumoji/core/site";
import { z } from "zod";
import { pagesOf } from "../../platform/database/pages";
import { csv, download } from "../../platform/http/downloads";
import { id } from "../../platform/inputs";
import { perMinute } from "../../platform/limits";
import type { Platform } from "../../platform/platform";
import { openOwnGroup, RESULT_NAMES } from "../groups";
import { hostingRound, type OpenRound } from "./access";
import { tableOf } from "./results";
import type { RoundGame } from "./sql";
import { type Standing, shownStanding } from "./standings";

const PLAYERS_A_PAGE = 50;

const TEXT = {
  en: {
    round: "Round",
    header: ["Rank", "Name", "Points", "Solved", "Seconds"],
    word: (position: number) => `Word ${position}`,
    assisted: (turns: number) => `${turns} (assisted)`,
  },
  ja: {
    round: "ラウンド",
    header: ["順位", "名前", "得点", "正解数", "秒数"],
    word: (position: number) => `第${position}問`,
    assisted: (turns: number) => `${turns}（お助け）`,
  },
};

/** A row for each player and a column for each word, which holds the guesses of a solved one. */
async function roundCsv(platform: Platform, opened: OpenRound, locale: Locale) {
  const { players, words } = await tableOf(platform, opened);
  const [text, names] = [TEXT[locale], RESULT_NAMES[locale]];
  const counted = words.filter(({ skipped }) => !skipped);
  function cell(game: RoundGame | undefined): string {
    if (game?.status !== "won") return names[game?.status ?? "absent"];
    return game.assisted ? text.assisted(game.turns) : String(game.turns);
  }
  const header = [
    ...text.header,
    ...counted.map((it) => (it.answer ? headwordOf(it.answer) : text.word(it.position))),
  ];
  function rowOf(standing: Standing) {
    const { rank, nickname, points, solved, seconds } = shownStanding(standing, "");
    const cells = counted.map(({ position }) => cell(standing.games[position - 1]));
    return [...[rank ?? "", nickname, points, solved, seconds].map(String), ...cells];
  }
  function* pages() {
    for (const page of pagesOf(players, PLAYERS_A_PAGE)) yield page.map(rowOf);
  }
  return csv(header, pages());
}

export const resultsDownload = download(
  "/api/rounds/:roundId/results.csv",
  perMinute(20),
  z.object({ roundId: id, locale: z.enum(LOCALES).default("en") }),
  hostingRound(async (platform, opened, { locale }: { locale: Locale }) => {
    const [{ groupId, createdAt }, { playerId }] = [opened.round, opened.you];
    const { name, timeZone } = await openOwnGroup(platform, { groupId, playerId });
    return {
      name: `${name} ${TEXT[locale].round} ${dayIn(timeZone, createdAt)}.csv` as const,
      content: await roundCsv(platform, opened, locale),
    };
  }),
);
