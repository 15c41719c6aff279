import { defineText } from "../../platform/text";

/** 3,875. The first call of `toLocaleString` loads locale data, which stalls a slow phone. */
export const grouped = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const useReviewText = defineText({
  en: {
    working: "Reviewing your game…",
    skill: "Skill",
    luck: "Luck",
    solverGuesses: "Solver’s guesses",
    turn: (turn: number) => `Guess ${turn}`,
    helped: "With help",
    before: (count: number) => `${grouped(count)} ${count === 1 ? "word" : "words"} before`,
    after: (count: number) => `${grouped(count)} after`,
    solved: "Solved",
    best: "Best guess",
    choice: "Solver’s choice",
    fallback: "No listed answer fits any more, so these are from all the allowed words.",
    line: "The solver’s game",
    left: (count: number) => (count === 0 ? "Solved" : `${grouped(count)} left`),
    chart: "Words left after each guess",
    you: "You",
    solver: "Solver",
    start: "Start",
    others: "Other players",
    nobody: "Nobody else has finished this puzzle without help yet.",
    players: "Players",
    winRate: "Win rate",
    ahead: "Behind you",
    how: "How the scores work",
    howSkill:
      "Skill compares your guess with the solver’s, knowing only what you knew. 100 is as good, and 0 wastes the turn. With many words left, it compares how much each guess tells you.",
    howLuck:
      "Luck compares what happened with what else could have happened. 50 is average, and higher means fewer words were left than usual. A guess with one possible outcome has none.",
  },
  ja: {
    working: "ゲームを振り返っています…",
    skill: "実力",
    luck: "運",
    solverGuesses: "ソルバーの手数",
    turn: (turn) => `${turn}手目`,
    helped: "お助けあり",
    before: (count) => `候補${grouped(count)}語`,
    after: (count) => `残り${grouped(count)}語`,
    solved: "正解",
    best: "最善手",
    choice: "ソルバーの一手",
    fallback:
      "答えのリストに合うことばがなくなったため、入力できるすべてのことばから数えています。",
    line: "ソルバーの解き方",
    left: (count) => (count === 0 ? "正解" : `残り${grouped(count)}語`),
    chart: "候補の減り方",
    you: "あなた",
    solver: "ソルバー",
    start: "開始",
    others: "みんなの結果",
    nobody: "この問題をお助けなしで終えた人は、まだほかにいません。",
    players: "人数",
    winRate: "正解率",
    ahead: "上回った割合",
    how: "点数の見方",
    howSkill:
      "実力は、同じ手がかりだけを使ったソルバーの一手との比較です。互角なら100、一手を無駄にすると0です。候補が多いうちは、得られる手がかりの量で比べます。",
    howLuck:
      "運は、実際の結果とほかにありえた結果との比較です。50が平均で、候補がいつもより減るほど高くなります。結果が一通りしかない手には付きません。",
  },
});
