import { defineText, grouped, plural } from "../../platform/text";

const ordinal = (n: number) =>
  `${n}${(n % 100 < 11 || n % 100 > 13) && n % 10 <= 3 ? ["th", "st", "nd", "rd"][n % 10] : "th"}`;

const dateTime = (instant: string, locale: string) =>
  new Date(instant).toLocaleString(locale, {
    month: "short",
    day: "numeric",
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** Words that several of a round's screens use. */
export const useRoundText = defineText({
  en: {
    round: "Round",
    modes: { live: "Live", assigned: "Assigned" },
    words: (count: number) => plural(count, "word"),
    position: (position: number, count: number) => `Word ${position} of ${count}`,
    points: (points: number) => `${grouped(points)} pts`,
    seconds: (seconds: number) => `${seconds.toFixed(1)} s`,
    more: (count: number) => `and ${count} more`,
    level: (points: string, names: string[]) => `Also ${points}, in more time: ${names.join(", ")}`,
    place: ordinal,
    players: (count: number) => plural(count, "player"),
    time: (instant: string) => dateTime(instant, "en"),
    opens: (instant: string) => `Opens ${dateTime(instant, "en")}`,
    closes: (instant: string) => `Closes ${dateTime(instant, "en")}`,
    duration: (seconds: number) =>
      seconds % 60 ? plural(seconds, "second") : plural(seconds / 60, "minute"),
    timeLeft: "Time left",
    timeTaken: "Time so far",
    standings: "Standings",
    results: "Results",
    toGroup: "Back to the group",
    stale: "No connection. The round carries on from here when it is back.",
    mostMissed: "Most missed",
    missedBy: (count: number) => `${count} missed`,
    noneMissed: "Nobody missed a word.",
    noneSolved: "Nobody has solved a word.",
    end: "End the round",
    endQuestion: "End the round now?",
    endConsequence: "Words that are being played count as missed. The rest are not played.",
    create: "New round",
  },
  ja: {
    round: "ラウンド",
    modes: { live: "ライブ", assigned: "宿題" },
    words: (count) => `${grouped(count)}問`,
    position: (position, count) => `第${position}問（全${count}問）`,
    points: (points) => `${grouped(points)}点`,
    seconds: (seconds) => `${seconds.toFixed(1)}秒`,
    more: (count) => `ほか${count}人`,
    level: (points, names) => `同じ${points}（時間の差）：${names.join("、")}`,
    place: (rank) => `${rank}位`,
    players: (count) => `${count}人`,
    time: (instant) => dateTime(instant, "ja"),
    opens: (instant) => `開始 ${dateTime(instant, "ja")}`,
    closes: (instant) => `締め切り ${dateTime(instant, "ja")}`,
    duration: (seconds) => (seconds % 60 ? `${seconds}秒` : `${seconds / 60}分`),
    timeLeft: "残り時間",
    timeTaken: "経過時間",
    standings: "順位",
    results: "結果",
    toGroup: "グループに戻る",
    stale: "通信できません。つながると、続きから再開します。",
    mostMissed: "間違いが多かったことば",
    missedBy: (count) => `${count}人が不正解`,
    noneMissed: "間違えた人はいません。",
    noneSolved: "正解した人はいません。",
    end: "ラウンドを終了",
    endQuestion: "ラウンドを終了しますか？",
    endConsequence: "回答中の問題は不正解になります。残りの問題は出題されません。",
    create: "ラウンドを作る",
  },
});
