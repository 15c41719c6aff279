import { dayIn } from "@itsumoji/core/calendar";
import { givesHints } from "@itsumoji/core/language";
import type { Platform } from "../../platform/platform";
import { type Caller, openOwnGroup } from "./access";
import { csvText, RESULT_NAMES } from "./csv";
import { membersOf } from "./groups";
import { ownersResults, type Period } from "./results";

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

/** A row for each game, and one for each member who has none. */
export async function resultsCsv(
  platform: Platform,
  caller: Caller,
  { days, locale }: { days?: Period; locale: keyof typeof TEXT },
): Promise<string> {
  const group = await openOwnGroup(platform, caller);
  const [results, members] = await Promise.all([
    ownersResults(platform, group, days),
    membersOf(platform, group),
  ]);
  const text = TEXT[locale];
  const header = text.header.split(",");
  const flag = (isSet: boolean) => (isSet ? text.yes : "");

  const played = results.map((game) => [
    game.nickname,
    dayIn(group.timeZone, game.startedAt),
    game.listName,
    text.kinds[game.kind],
    game.day ?? "",
    game.answer?.word ?? "",
    game.answer?.spellings[0] ?? "",
    game.answer?.meanings[0] ?? "",
    RESULT_NAMES[locale][game.status],
    // Not "3/6", which a spreadsheet reads as a date.
    String(game.turns),
    game.guesses?.join(" ") ?? "",
    flag(game.hard),
    flag(!game.hints && givesHints(game.language)),
    flag(game.assisted),
  ]);
  const players = new Set(results.map((game) => game.nickname));
  const absent = members
    .filter(({ shown }) => !shown.isYou && !players.has(shown.nickname))
    .map(({ shown }) =>
      header
        .map(() => "")
        .with(0, shown.nickname)
        .with(RESULT_COLUMN, RESULT_NAMES[locale].absent),
    );
  return csvText([header, ...played, ...absent]);
}
