import { dayIn } from "@itsumoji/core/calendar";
import { givesHints } from "@itsumoji/core/language";
import type { Sender } from "../../platform/context";
import { nextPage } from "../../platform/database/pages";
import type { Platform } from "../../platform/platform";
import { type Caller, openOwnGroup } from "./access";
import { csvText, RESULT_NAMES } from "./csv";
import { membersOf } from "./groups";
import { infoOf, ownersResults, type Period, parseResults } from "./results";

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

/** How many words are looked up before the event loop gets a turn. */
const WORDS_IN_A_TURN = 500;

const RESULT_COLUMN = TEXT.en.header.split(",").indexOf("Result");

/** A meaning is repeated for each game of its word, so a long one is cut. The list's export has it whole. */
const shortened = (meaning: string) => meaning.replace(/^(.{100}).+/su, "$1…");

/** A row for each game, and one for each member who has none. */
export async function resultsCsv(
  platform: Platform,
  by: Caller & Sender,
  { days, locale }: { days?: Period; locale: keyof typeof TEXT },
): Promise<string> {
  const group = await openOwnGroup(platform, by);
  const [results, members] = await Promise.all([
    ownersResults(platform, group, days),
    membersOf(platform, group),
  ]);
  const glosses: Sheet["glosses"] = {};
  for (const [index, listed] of results.words.entries()) {
    if (index > 0 && index % WORDS_IN_A_TURN === 0) await nextPage();
    const { spellings, meanings } = await infoOf(platform, listed);
    glosses[listed.join()] = [spellings[0] ?? "", shortened(meanings[0] ?? "")];
  }
  const pupils = members.filter(({ shown }) => !shown.isYou).map(({ shown }) => shown.nickname);
  const sheet = { games: results.games, glosses, pupils, timeZone: group.timeZone, locale };
  return platform.pool.run("writeResultsCsv", sheet, { by });
}

interface Sheet {
  readonly games: readonly string[];
  readonly glosses: Record<string, [spelling: string, meaning: string]>;
  readonly pupils: readonly string[];
  readonly timeZone: string;
  readonly locale: keyof typeof TEXT;
}

/** Runs in a worker thread. */
export function writeResultsCsv({ games, glosses, pupils, timeZone, locale }: Sheet): string {
  const results = parseResults(games);
  const text = TEXT[locale];
  const header = text.header.split(",");
  const flag = (isSet: boolean) => (isSet ? text.yes : "");

  const played = results.map((game) => [
    game.nickname,
    dayIn(timeZone, new Date(game.startedAt)),
    game.listName,
    text.kinds[game.kind],
    game.day ?? "",
    game.answer ?? "",
    ...(glosses[[game.listId, game.version, game.answer].join()] ?? ["", ""]),
    RESULT_NAMES[locale][game.status],
    // Not "3/6", which a spreadsheet reads as a date.
    String(game.turns),
    game.guesses?.join(" ") ?? "",
    flag(game.hard),
    flag(!game.hints && givesHints(game.language)),
    flag(game.assisted),
  ]);
  const players = new Set(results.map((game) => game.nickname));
  const absent = pupils
    .filter((nickname) => !players.has(nickname))
    .map((nickname) =>
      header
        .map(() => "")
        .with(0, nickname)
        .with(RESULT_COLUMN, RESULT_NAMES[locale].absent),
    );
  return csvText([header, ...played, ...absent]);
}
