"use client";

import { headwordOf } from "@itsumoji/core/phrase";
import { defineText, grouped, plural } from "../../platform/text";
import { Scroller } from "../../ui/scroller";
import type { Rounds } from "./round";
import { useRoundText } from "./text";

const useText = defineText({
  en: {
    name: "Name",
    points: "Points",
    solved: "Solved",
    skipped: "Skipped",
    joinedLate: "Joined after it began",
    won: (turns: number) => `Solved in ${plural(turns, "guess", "guesses")}`,
    assisted: ", with help",
    others: { lost: "Missed", playing: "Unfinished", absent: "Not played" },
    legend:
      "A number is the guesses that it took, and * is with help. × missed, … unfinished, – not played.",
  },
  ja: {
    name: "名前",
    points: "得点",
    solved: "正解",
    skipped: "スキップ",
    joinedLate: "開始後に参加",
    won: (turns) => `${turns}回目で正解`,
    assisted: "（お助けあり）",
    others: { lost: "不正解", playing: "途中", absent: "未プレイ" },
    legend: "数字は正解までの回数、*はお助けあり。×は不正解、…は途中、–は未プレイです。",
  },
});

type Results = Rounds["results"];
type Result = NonNullable<Results["players"][number]["results"]>[number];

const SIGNS = { lost: "×", playing: "…", absent: "–" };
const LOOKS = {
  won: "bg-correct text-on-correct",
  lost: "bg-wash text-accent",
  playing: "",
  absent: "text-soft",
};

export function ResultMark({ result }: { result: Result | undefined }) {
  const text = useText();
  const { status = "absent", turns = 0, assisted = false } = result ?? {};
  const label =
    status === "won" ? text.won(turns) + (assisted ? text.assisted : "") : text.others[status];
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={`inline-grid h-7 min-w-7 shrink-0 place-items-center rounded font-bold ${LOOKS[status]}`}
    >
      {status === "won" ? `${turns}${assisted ? "*" : ""}` : SIGNS[status]}
    </span>
  );
}

export const ResultsLegend = () => <p className="text-soft text-xs">{useText().legend}</p>;

/** Pupils by words. */
export function ResultsTable({ results: { words, players, language } }: { results: Results }) {
  const [text, round] = [useText(), useRoundText()];
  return (
    <Scroller label={round.results}>
      <table className="table-plain whitespace-nowrap tabular-nums">
        <thead className="sticky top-0 z-10 bg-card">
          <tr>
            <th scope="col" className="sticky left-0 bg-card">
              {text.name}
            </th>
            <th scope="col" className="text-right">
              {text.points}
            </th>
            {words.map(({ position, answer, skipped, solved }) => (
              <th key={position} scope="col" className="text-center">
                <span lang={language} className="block text-ink">
                  {answer ? headwordOf(answer) : position}
                </span>
                <span className="font-normal text-xs">
                  {skipped ? text.skipped : `${text.solved} ${solved}`}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map(({ id, rank, nickname, points, results, joinedLate, closesAt }) => (
            <tr key={id}>
              <th scope="row" className="sticky left-0 max-w-36 truncate bg-card text-ink">
                <span className="mr-1 inline-block min-w-8 text-accent">
                  {rank && round.place(rank)}
                </span>
                <bdi>{nickname}</bdi>
                {joinedLate && (
                  <span className="block font-normal text-soft text-xs">{text.joinedLate}</span>
                )}
                {closesAt && (
                  <span className="block whitespace-normal font-normal text-soft text-xs">
                    {round.closes(closesAt)}
                  </span>
                )}
              </th>
              <td className="text-right">{grouped(points)}</td>
              {words.map(({ position }, i) => (
                <td key={position} className="py-1 text-center">
                  <ResultMark result={results?.[i]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
