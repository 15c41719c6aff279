"use client";

import { GUESS_LIMITS } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import { useEffect, useRef, useState } from "react";
import type { OutsideGame } from "../../platform/address";
import { hasKanji, wordsSpelt } from "../../platform/spellings";
import { Button } from "../../ui/button";
import { Form, Switch, TextAreaField, TextField } from "../../ui/fields";
import { ListSelect } from "../../ui/list-select";
import { Notice } from "../../ui/states";
import { useRefusalText } from "../../ui/typing/refusal-text";
import { WordChoices } from "../../ui/typing/word-choices";
import type { SolverWords } from "../../workers/solver";
import { MAX_TYPED, type Problem, splitWords } from "./outside-game";
import { useReviewPageText } from "./review-page-text";

const LIMITS = Array.from(
  { length: GUESS_LIMITS.max - GUESS_LIMITS.min + 1 },
  (_, i) => GUESS_LIMITS.min + i,
);
const AS_TYPED = {
  autoCapitalize: "none",
  autoComplete: "off",
  autoCorrect: "off",
  spellCheck: false,
  maxLength: MAX_TYPED,
};

const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: "center" });

interface OutsideGameFormProps {
  game: OutsideGame;
  /** Absent while the list loads. */
  words: SolverWords | undefined;
  listName: string | undefined;
  lengths: readonly number[];
  problem: Problem | undefined;
  onChange(game: OutsideGame): void;
  onSubmit(game: OutsideGame): void;
}

function withChoices(
  problem: Problem | undefined,
  doubts: Record<string, string[]>,
): Problem | undefined {
  if (problem?.kind !== "refused" || !hasKanji(problem.typed)) return problem;
  const choices = doubts[problem.typed];
  return choices ? { ...problem, refusal: { reason: "ambiguous-word", choices } } : problem;
}

/** Takes a game that was played anywhere. */
export function OutsideGameForm(props: OutsideGameFormProps) {
  const { game, words, lengths, onSubmit } = props;
  const text = useReviewPageText();
  const refusalText = useRefusalText();
  const [typed, setTyped] = useState(game.guesses.join(" "));
  /** Kanji that stand for several words, and those words. */
  const [doubts, setDoubts] = useState<Record<string, string[]>>({});
  const problem = withChoices(props.problem, doubts);
  const change = (edit: Partial<OutsideGame>) => props.onChange({ ...game, ...edit });

  function describe(found: Exclude<Problem, { kind: "won-or-lost" }>): string {
    if (found.kind === "no-guess") return text.noGuess;
    if (found.kind === "too-many") return text.tooMany(found.count, found.limit);
    if (found.kind === "after-win")
      return text.afterWin(found.word) + (game.answer ? "" : text.ifLost);
    const { turn, typed, refusal } = found;
    const isOpenLength = refusal.reason === "wrong-length" && lengths.length > 1;
    return text.place(turn, typed) + (isOpenLength ? text.lengths(lengths) : refusalText(refusal));
  }

  function choose(turn: number | undefined, word: string) {
    const guesses = turn ? game.guesses.with(turn - 1, word) : game.guesses;
    setTyped(guesses.join(" "));
    onSubmit({ ...game, guesses, answer: turn ? game.answer : word });
  }

  const answerField = useRef<HTMLInputElement>(null);
  const shown = useRef<OutsideGame>(undefined);
  useEffect(() => {
    shown.current = game;
    return () => {
      shown.current = undefined;
    };
  }, [game]);

  /** Kanji that stand for no one word are left, for the check to name. */
  async function spellOut(word: string): Promise<string> {
    if (!words || !hasKanji(word)) return word;
    const found = await wordsSpelt(game.list, words.length, word);
    if (found.length > 1) setDoubts((before) => ({ ...before, [word]: found }));
    return (found.length === 1 && found[0]) || word;
  }

  async function send() {
    setDoubts({});
    if (!hasKanji(typed + (game.answer ?? ""))) return onSubmit(game);
    const [guesses, answer] = await Promise.all([
      Promise.all(game.guesses.map(spellOut)),
      game.answer && spellOut(game.answer),
    ]);
    if (shown.current !== game) return;
    setTyped(guesses.join(" "));
    onSubmit({ ...game, guesses, answer });
  }

  return (
    <Form className="card flex flex-col gap-3" onSubmit={send}>
      <ListSelect
        value={game.list}
        others={[{ id: game.list, name: props.listName || game.list }]}
        onChange={(list) => change({ list })}
      />
      <TextAreaField
        label={text.guesses}
        help={text.guessesHelp}
        {...AS_TYPED}
        rows={2}
        lang={words?.language}
        value={typed}
        onChange={(to) => {
          setTyped(to);
          change({ guesses: splitWords(to) });
        }}
      />
      <TextField
        label={text.answer}
        {...AS_TYPED}
        ref={answerField}
        lang={words?.language}
        value={game.answer ?? ""}
        onChange={(to) => change({ answer: to.trim() || undefined })}
      />
      <Switch label={text.hard} checked={game.hard} onChange={(hard) => change({ hard })} />
      {words && givesHints(words.language) && (
        <Switch
          label={text.hints}
          help={text.hintsHelp}
          checked={game.hints}
          onChange={(hints) => change({ hints })}
        />
      )}
      <label className="flex items-center justify-between gap-4 font-medium text-sm">
        {text.limit}
        <select
          className="input w-20"
          value={game.limit ?? words?.maxGuesses ?? GUESS_LIMITS.usual}
          onChange={({ target }) => change({ limit: Number(target.value) })}
        >
          {LIMITS.map((limit) => (
            <option key={limit}>{limit}</option>
          ))}
        </select>
      </label>
      {problem?.kind === "won-or-lost" && (
        <div data-won-or-lost className="flex flex-col gap-2 rounded-xl border border-accent p-3">
          <p ref={bringIntoView} role="alert" className="font-medium text-sm">
            {text.wonOrLost(problem.word)}
          </p>
          <div className="flex flex-wrap gap-2">
            <Button small onClick={() => onSubmit({ ...game, answer: problem.word })}>
              {text.won}
            </Button>
            <Button small onClick={() => answerField.current?.focus()}>
              {text.notWon}
            </Button>
          </div>
        </div>
      )}
      {problem && problem.kind !== "won-or-lost" && (
        <Notice tone="error">
          <span className="[overflow-wrap:anywhere]">{describe(problem)}</span>
        </Notice>
      )}
      {words && problem?.kind === "refused" && problem.refusal.reason === "ambiguous-word" && (
        <WordChoices
          words={problem.refusal.choices}
          language={words.language}
          onChoose={(word) => choose(problem.turn, word)}
        />
      )}
      <Button type="submit" variant="primary">
        {text.submit}
      </Button>
    </Form>
  );
}
