import { GUESS_LIMITS } from "../game/list";
import { kanaHint } from "../language/kana";
import type { Language } from "../language/language";
import type { ClueLike, Likely, Solver, Strategy, Suggestion } from "../solver/api";
import { bitsOf } from "../solver/greedy/entropy";
import { formatClue } from "../solver/notation";
import { createSolver } from "../solver/solver";
import type { CoachOptions, Recommendation } from "./api";
import { type Reason, whyBetter } from "./reason";
import { exactSkill, percent } from "./scores";
import { type Split, splitBy } from "./split";
import { beats, chancesOf, prospectOf } from "./values";

/**
 * Guesses are judged by exact search up to `candidates`, or up to `longShots` where most of them are
 * so unlikely that at most `bits` are unknown. Counts decide, and not the clock, so that a fast and
 * a slow device give the same review.
 */
const EXACT_UP_TO = { candidates: 60, longShots: 200, bits: Math.log2(20) };
/** For the rare small position that is very hard. It is then judged as a large one is. */
const EXACTLY = { strategy: "optimal", budget: 3 } as const;
const REMEMBERED_POSITIONS = 500;

/** The best familiar guess and the best of all, valued in one way. */
interface Leaders {
  readonly choice: Suggestion;
  readonly best: Suggestion;
  readonly proved: boolean;
}

/** What can be said of a guess before its marks are seen. */
interface Verdict extends Recommendation {
  readonly split: Split;
  readonly skill: number;
  readonly reason: Reason;
}

const named = ({ choice, best, proved }: Leaders): Recommendation => ({
  choice: choice.word,
  best: best.word,
  proved,
});

/** Chooses and judges single guesses. It is given clues and never the answer. */
export class Judge {
  readonly solver: Solver;
  readonly maxGuesses: number;
  readonly hint: Language["hint"];
  private readonly remembered = new Map<string, Promise<Leaders>>();

  /** @param offered The words that may be named at all. Default: every one. */
  constructor(
    private readonly options: CoachOptions,
    private readonly offered?: (word: string) => boolean,
  ) {
    this.solver = createSolver(options);
    this.maxGuesses = options.maxGuesses ?? GUESS_LIMITS.usual;
    this.hint = options.hints ? kanaHint : undefined;
  }

  async recommend(clues: readonly ClueLike[]): Promise<Recommendation> {
    return named(await this.leaders(clues));
  }

  async judge(clues: readonly ClueLike[], word: string): Promise<Verdict> {
    const found = this.solver.candidates(clues);
    const likely = chancesOf(found);
    const split = splitBy(word, likely, this.hint);
    let leaders = await this.leaders(clues);
    const verdict = (skill: number, reason: Reason) => ({
      ...named(leaders),
      split,
      skill,
      reason,
    });

    if (word === leaders.best.word) return verdict(100, { kind: "as-good" });
    if (likely.length === 1) return verdict(0, { kind: "only-word" });
    if (this.isLastTurn(clues)) {
      const chances = { guess: split.winChance, choice: (likely[0] as Likely).chance };
      const skill = percent(chances.guess / chances.choice);
      if (skill === 100) return verdict(skill, { kind: "as-good" });
      return verdict(skill, skill === 0 ? { kind: "last-turn" } : { kind: "likelier", ...chances });
    }

    const exact = leaders.proved ? await this.solver.rate(clues, word, EXACTLY) : undefined;
    if (exact && !exact.proved) leaders = await this.search(clues, "entropy");
    const { choice, best, proved } = leaders;
    const rating = exact?.proved ? exact : await this.solver.rate(clues, word);
    const prospect = (guess: Suggestion) => prospectOf(guess, found);
    const skill = proved
      ? exactSkill(prospect(rating), prospect(best))
      : percent(rating.value / best.value);
    if (skill === 100) return verdict(skill, { kind: "as-good" });
    if (!beats(choice, rating, proved ? "optimal" : "entropy")) {
      return verdict(skill, { kind: "best-familiar" });
    }
    const reason = whyBetter(
      { ...split, ...(proved && prospect(rating)) },
      { ...splitBy(choice.word, likely, this.hint), ...(proved && prospect(choice)) },
    );
    return verdict(skill, reason);
  }

  private isLastTurn(clues: readonly ClueLike[]): boolean {
    return clues.length + 1 >= this.maxGuesses;
  }

  private leaders(clues: readonly ClueLike[]): Promise<Leaders> {
    const key = clues.map(formatClue).join();
    if (this.remembered.size > REMEMBERED_POSITIONS) this.remembered.clear();
    const leaders = this.remembered.get(key) ?? this.findLeaders(clues);
    this.remembered.set(key, leaders);
    return leaders;
  }

  private async findLeaders(clues: readonly ClueLike[]): Promise<Leaders> {
    const likely = chancesOf(this.solver.candidates(clues));
    const [first] = likely;
    if (first === undefined) throw new RangeError("No word fits the clues.");
    // On the last turn nothing matters but the chance of being the answer.
    if (likely.length === 1 || this.isLastTurn(clues)) {
      const choice = { word: first.word, value: 0 };
      return { choice, best: choice, proved: true };
    }
    const { candidates, longShots, bits } = EXACT_UP_TO;
    const isSmall =
      likely.length <= candidates ||
      (likely.length <= longShots && bitsOf(likely.map(({ chance }) => chance)) <= bits);
    const exact = isSmall ? await this.search(clues, "optimal") : undefined;
    return exact?.proved ? exact : this.search(clues, "entropy");
  }

  private async search(clues: readonly ClueLike[], strategy: Strategy): Promise<Leaders> {
    const { isFamiliar } = this.options;
    const work = { ...(strategy === "optimal" && EXACTLY), top: 1 };
    const ask = async (among: ((word: string) => boolean) | undefined) => {
      const { suggestions, proved } = await this.solver.suggest(clues, { ...work, among });
      return { leader: suggestions[0] as Suggestion, proved: proved === true };
    };
    const all = await ask(this.offered);
    // An exact search that ran out of time is thrown away, so a second would be wasted.
    const isSpent = strategy === "optimal" && !all.proved;
    const known =
      isSpent || !isFamiliar || isFamiliar(all.leader.word) ? all : await ask(isFamiliar);
    return {
      choice: known.leader,
      best: beats(all.leader, known.leader, strategy) ? all.leader : known.leader,
      proved: all.proved && known.proved,
    };
  }
}
