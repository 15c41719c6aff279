"use client";

import { isDailyKind } from "@itsumoji/core/game";
import { TOPIC_NAMES, type Topic } from "@itsumoji/core/lesson";
import type { Nudge } from "@itsumoji/core/nudge";
import type { ReactNode } from "react";
import type { GameView } from "../../platform/game-view";
import { useSettings } from "../../platform/settings";
import { defineText, grouped, plural } from "../../platform/text";
import { Button } from "../../ui/button";
import { type Scope, useScopeText } from "../../ui/scope-text";
import { ErrorNotice, Failed, Pending } from "../../ui/states";
import { Gloss, TileWord, useMeanings } from "../../ui/word-list";
import type { SolverWords } from "../../workers/solver";
import { scopeOf } from "../../workers/solver-words";
import { NamedWord } from "./named-word";
import { useGameWords, useSolver } from "./use-game-words";
import { type HelpStep, useHelpGiven, useTakeHelp } from "./use-help";

const useText = defineText({
  en: {
    daily: "More help marks this game as assisted, and it won’t be ranked. Your streak stands.",
    fourDaily: "More help marks this game as assisted. Your streak stands.",
    other: "More help marks this game as assisted.",
    assisted: "This game is marked as assisted. More help costs nothing more.",
    steps: {
      count: "How many words remain",
      topic: "What it is about",
      nudge: "A nudge",
      suggestion: "A suggested guess",
    },
    show: "Show",
    working: "Thinking…",
    count: (count: number) =>
      count === 1 ? "Only 1 word fits your clues" : `${plural(count, "word")} fit your clues`,
    board: (board: number) => `Board ${board}`,
    left: (count: number) => (count === 0 ? "Solved" : plural(count, "word")),
    eachBoard: "Each count is of the words that fit that board",
    estimated: "The solver’s choice for all the boards together.",
    estimatedFamiliar: "The solver’s choice among familiar words.",
    noTopic: "This word has no topic, so asking cost you nothing.",
    loanword: "It is written with katakana.",
    initial: (letter: string) => `It begins with ${letter.toUpperCase()}.`,
    synonyms: (words: readonly string[]) => `It means much the same as ${words.join(" or ")}.`,
    tile: (position: number, letter: string) => `Letter ${position} is ${letter.toUpperCase()}.`,
    proved: "Proved to be a best guess.",
    informative: "The guess that tells you the most.",
    provedFamiliar: "Proved to be the best of the familiar words.",
    informativeFamiliar: "The familiar word that tells you the most.",
    rarer: "Better still, but rare:",
    over: "This game is already over.",
  },
  ja: {
    daily: "ここから先は「お助けあり」と記録され、順位がつかなくなります。連続記録は途切れません。",
    fourDaily: "ここから先は「お助けあり」と記録されます。連続記録は途切れません。",
    other: "ここから先は「お助けあり」と記録されます。",
    assisted: "このゲームはすでに「お助けあり」です。ほかのお助けも気にせず使えます。",
    steps: {
      count: "残りの候補の数",
      topic: "答えのジャンル",
      nudge: "答えの説明",
      suggestion: "おすすめの一手",
    },
    show: "見る",
    working: "考え中…",
    count: (count) => `手がかりに合うことばは、あと${grouped(count)}語です`,
    board: (board) => `盤面${board}`,
    left: (count) => (count === 0 ? "正解済み" : `${grouped(count)}語`),
    eachBoard: "盤面ごとの、手がかりに合うことばの数です",
    estimated: "すべての盤面を考えに入れた、ソルバーの一手です。",
    estimatedFamiliar: "なじみのあることばから、ソルバーが選んだ一手です。",
    noTopic: "このことばにはジャンルがありません。お助けには数えません。",
    loanword: "カタカナを使って書くことばです。",
    initial: (letter) => `「${letter.toUpperCase()}」で始まります。`,
    synonyms: (words) => `「${words.join("」「")}」に近い意味です。`,
    tile: (position, letter) => `${position}文字目は「${letter.toUpperCase()}」です。`,
    proved: "最善と証明された一手です。",
    informative: "いちばん多くの手がかりが得られる一手です。",
    provedFamiliar: "なじみのあることばの中では、最善と証明された一手です。",
    informativeFamiliar: "なじみのあることばの中で、いちばん多くの手がかりが得られます。",
    rarer: "珍しいことばも使うなら",
    over: "このゲームはすでに終了しています。",
  },
});

interface StepProps {
  game: GameView;
  words: SolverWords;
}

function Count({ game: { rules, rows }, words, scope }: StepProps & { scope: Scope }) {
  const text = useText();
  const scoped = useScopeText();
  const { data, error, refetch } = useSolver(words, ["help-count", rules, rows], (solver) =>
    solver.count(rules, rows),
  );
  if (error) return <Failed error={error} retry={refetch} />;
  return <p>{data === undefined ? text.working : scoped(scope, text.count(data))}</p>;
}

const rowsOf = (boards: GameView["boards"]) => boards?.map(({ rows }) => rows);

function BoardCounts({ game: { rules, boards }, words, scope }: StepProps & { scope: Scope }) {
  const text = useText();
  const scoped = useScopeText();
  const position = rowsOf(boards) ?? [];
  const { data, error, refetch } = useSolver(words, ["help-counts", rules, position], (solver) =>
    solver.countBoards(rules, position),
  );
  if (error) return <Failed error={error} retry={refetch} />;
  if (!data) return <p>{text.working}</p>;
  return (
    <>
      <dl className="my-1 grid grid-cols-2 gap-1">
        {data.map((count, i) => (
          <div
            key={i}
            className="flex flex-wrap justify-between gap-x-2 rounded-lg bg-card px-2 py-1"
          >
            <dt className="text-soft">{text.board(i + 1)}</dt>
            <dd className="font-bold tabular-nums">{text.left(count)}</dd>
          </div>
        ))}
      </dl>
      <p className="text-xs">{scoped(scope, text.eachBoard)}</p>
    </>
  );
}

function TopicText({ topic }: { topic: Topic | null }) {
  const text = useText();
  const { locale } = useSettings();
  if (!topic) return <p>{text.noTopic}</p>;
  return <p className="font-serif text-lg">{TOPIC_NAMES[topic][locale]}</p>;
}

function NudgeText({ nudge }: { nudge: Nudge }) {
  const { meaning, locale, synonyms, loanword, initial, tile } = nudge;
  const text = useText();
  return (
    <>
      {meaning && (
        <p lang={locale} className="font-serif text-lg">
          {meaning}
        </p>
      )}
      {synonyms && <p className="font-serif text-lg">{text.synonyms(synonyms)}</p>}
      {loanword && <p>{text.loanword}</p>}
      {initial && <p>{text.initial(initial)}</p>}
      {tile && <p>{text.tile(tile.position, tile.letter)}</p>}
    </>
  );
}

function Suggestion({ game: { rules, rows, boards }, words }: StepProps) {
  const text = useText();
  const { language } = rules;
  const position = rowsOf(boards);
  const { data, error, refetch } = useSolver(
    words,
    ["help-suggestion", rules, position ?? rows],
    (solver) =>
      position ? solver.recommendBoards(rules, position) : solver.recommend(rules, rows),
  );
  const meaningOf = useMeanings(words, data ? [data.choice, data.best] : []);
  if (error) return <Failed error={error} retry={refetch} />;
  if (!data) return <p>{text.working}</p>;
  const { choice, best, proved } = data;
  return (
    <>
      <p data-suggestion={choice} className="flex flex-wrap items-baseline gap-x-3 text-xl">
        <TileWord word={choice} language={language} />
        <Gloss links info={meaningOf(choice)} language={language} />
      </p>
      {best === choice ? (
        <p>{proved ? text.proved : position ? text.estimated : text.informative}</p>
      ) : (
        <>
          <p className="mb-1">
            {proved
              ? text.provedFamiliar
              : position
                ? text.estimatedFamiliar
                : text.informativeFamiliar}
          </p>
          <NamedWord
            part="best"
            label={text.rarer}
            word={best}
            info={meaningOf(best)}
            language={language}
          />
        </>
      )}
    </>
  );
}

/** The number of words left, which is free, and then steps of help that are shown when asked for. */
export function Help({ game }: { game: GameView }) {
  const text = useText();
  const { words, name, error, retry } = useGameWords(game);
  const given = useHelpGiven(game);
  const take = useTakeHelp(game);
  // The words come first, so that nobody is marked for help that then cannot be given.
  if (!words) return <Pending error={error} retry={retry} />;

  const isTaken = (step: HelpStep) =>
    given.steps.some((it) => it.step === step && it.turn === game.rows.length + 1);
  const aboutOneWord: [HelpStep, ReactNode][] = [
    ["topic", given.topic !== undefined && <TopicText key="topic" topic={given.topic} />],
    ["nudge", given.nudge && <NudgeText key="nudge" nudge={given.nudge} />],
  ];
  const answers: [HelpStep, ReactNode][] = [
    ...(game.boards ? [] : aboutOneWord),
    [
      "suggestion",
      isTaken("suggestion") && <Suggestion key="suggestion" game={game} words={words} />,
    ],
  ];
  const Left = game.boards ? BoardCounts : Count;
  return (
    <>
      <section data-help="count" className="rounded-xl bg-wash px-3 py-2 text-sm">
        <h3 className="font-bold">{text.steps.count}</h3>
        <div role="status">
          <Left game={game} words={words} scope={scopeOf(words, name)} />
        </div>
      </section>
      <p className="text-sm text-soft">
        {game.assisted ? text.assisted : text[isDailyKind(game.kind) ? game.kind : "other"]}
      </p>
      <ol className="flex flex-col gap-2">
        {answers.map(([step, answer], i) => (
          <li key={step} data-help={step} className="rounded-xl border bg-card px-3 py-2">
            <div className="flex min-h-9 items-center gap-2">
              {answers.length > 1 && <span className="badge">{i + 1}</span>}
              <h3 className="flex-1 font-bold text-sm">{text.steps[step]}</h3>
              {/* It stays, unseen, so that a keyboard's focus keeps its place. */}
              <Button
                small
                className={answer ? "pointer-events-none opacity-0" : undefined}
                aria-label={`${text.show}: ${text.steps[step]}`}
                aria-disabled={Boolean(answer) || take.isPending}
                tabIndex={answer ? -1 : undefined}
                onClick={() => answer || take.mutate(step)}
              >
                {text.show}
              </Button>
            </div>
            <div role="status" className="text-sm [overflow-wrap:anywhere]">
              {answer}
            </div>
          </li>
        ))}
      </ol>
      <ErrorNotice error={take.error} reasons={{ "game-over": text.over }} />
    </>
  );
}
