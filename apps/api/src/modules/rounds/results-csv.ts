import type { Locale } from "@itsumoji/core/site";
import type { Platform } from "../../platform/platform";
import { RESULT_NAMES } from "../groups";
import { type Caller, openOwnRound } from "./access";
import { tableOf } from "./results";
import { type RoundGame, shownStanding } from "./standings";

const TEXT = {
  en: {
    header: ["Rank", "Name", "Points", "Solved", "Seconds"],
    word: (position: number) => `Word ${position}`,
    assisted: (turns: number) => `${turns} (assisted)`,
  },
  ja: {
    header: ["順位", "名前", "得点", "正解数", "秒数"],
    word: (position: number) => `第${position}問`,
    assisted: (turns: number) => `${turns}（お助け）`,
  },
};

/** A row for each player and a column for each word, which holds the guesses of a solved one. */
export async function roundCsv(
  platform: Platform,
  caller: Caller,
  address: string,
  locale: Locale,
) {
  const opened = await openOwnRound(platform, caller);
  const { players, words } = await tableOf(platform, opened);
  const [text, names] = [TEXT[locale], RESULT_NAMES[locale]];
  const counted = words.filter(({ skipped }) => !skipped);
  function cell(game: RoundGame | undefined): string {
    if (game?.status !== "won") return names[game?.status ?? "absent"];
    return game.assisted ? text.assisted(game.turns) : String(game.turns);
  }
  const rows = [
    [...text.header, ...counted.map((it) => it.answer?.word ?? text.word(it.position))],
    ...players.map((standing) => {
      const { rank, nickname, points, solved, seconds } = shownStanding(standing, "");
      const cells = counted.map(({ position }) => cell(standing.games[position - 1]));
      return [...[rank ?? "", nickname, points, solved, seconds].map(String), ...cells];
    }),
  ];
  const by = { playerId: opened.you.playerId, address };
  return platform.pool.run("writeRowsCsv", JSON.stringify(rows), { by });
}
