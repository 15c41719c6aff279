import { GUESS_LIMITS } from "../game/list";
import type { ClueLike, Likely, Solver, Strategy, Suggestion } from "../solver/api";
import { foldClueWord, toClue } from "../solver/clues";
import { bitsOf } from "../solver/greedy/entropy";
import { formatClue } from "../solver/notation";
import { createSolver } from "../solver/solver";
import type { CoachOptions, Recommendation } from "./api";
import { type Leaders, named } from "./leaders";
import { type Reason, whyBetter } from "./reason";
import { exactSkill, percent, unlistedSkill } from "./scores";
import { type Split, score, splitBy } from "./split";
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
/** A player who thinks of a word finds it at least this likely, beside an average candidate. */
const LEAST_ODDS = 0.1;

/** What can be said of a guess before its marks are seen. */
interface Verdict extends Recommendation {
  readonly split: Split;
  readonly skill: number;
  readonly reason: Reason;
}

/** Chooses and judges single guesses. It is given clues and never the answer. */
export class Judge {
  readonly solver: Solver;
  readonly maxGuesses: number;
  private readonly remembered = new Map<string, Promise<Leaders>>();

  /** @param offered The words that may be named at all. Default: every one. */
  constructor(
    readonly options: CoachOptions,
    private readonly offered?: (word: string) => boolean,
  ) {
    this.solver = createSolver(options);
    this.maxGuesses = options.maxGuesses ?? GUESS_LIMITS.usual;
  }

  async recommend(clues: readonly ClueLike[]): Promise<Recommendation> {
    return named(await this.leaders(clues));
  }

  async judge(clues: readonly ClueLike[], word: string): Promise<Verdict> {
    const found = this.solver.candidates(clues);
    const likely = chancesOf(found);
    const split = splitBy(word, likely, this.options);
    let leaders = await this.leaders(clues);
    // Before any clue every word fits, and one that is no answer can only gather information.
    const fits = split.winChance > 0 || (clues.length > 0 && this.fits(clues, word));
    const odds = fits && split.winChance === 0 ? this.oddsOf(word, likely) : 0;
    // A guess that fits every clue might have won, so it never wastes the whole turn.
    const verdict = (skill: number, reason: Reason) => ({
      ...named(leaders),
      split,
      skill: Math.max(skill, Number(fits)),
      reason,
    });

    if (word === leaders.best.word) return verdict(100, { kind: "as-good" });
    if (this.isLastTurn(clues) || likely.length === 1) {
      const chances = { guess: split.winChance, choice: (likely[0] as Likely).chance };
      if (odds > 0) {
        const share = this.isLastTurn(clues) ? odds / chances.choice : (2 * odds) / (1 + odds);
        return verdict(percent(share), { kind: "unlisted" });
      }
      if (likely.length === 1) return verdict(0, { kind: "only-word" });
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
    const fairer = proved ? unlistedSkill(prospect(rating), prospect(best), odds / (1 + odds)) : 0;
    if (fairer > skill) return verdict(fairer, { kind: "unlisted" });
    const { lossCost = this.solver.lossCost } = found;
    if (!beats(choice, rating, proved ? "optimal" : "entropy", lossCost)) {
      return verdict(skill, { kind: "best-familiar" });
    }
    const reason = whyBetter(
      { ...split, ...(proved && prospect(rating)) },
      { ...splitBy(choice.word, likely, this.options), ...(proved && prospect(choice)) },
    );
    return verdict(skill, reason);
  }

  private fits(clues: readonly ClueLike[], word: string): boolean {
    return clues.map(toClue).every((clue) => {
      const guessed = foldClueWord(clue, this.options.locale);
      const { marks, hints } = score(guessed, word, this.options);
      return `${marks}` === `${clue.marks}` && (!clue.hints || `${hints}` === `${clue.hints}`);
    });
  }

  /** How likely a word that is no candidate looks to a player, beside all the candidates. */
  private oddsOf(word: string, likely: readonly Likely[]): number {
    const { fallbackWeights: weightOf = () => 1 } = this.options;
    const mean = likely.reduce((sum, it) => sum + weightOf(it.word), 0) / likely.length;
    return Math.min(1, Math.max(LEAST_ODDS, weightOf(word) / mean)) / likely.length;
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
      const advice = await this.solver.suggest(clues, { ...work, among });
      const { suggestions, proved, lossCost = this.solver.lossCost } = advice;
      return { leader: suggestions[0] as Suggestion, proved: proved === true, lossCost };
    };
    const all = await ask(this.offered);
    // An exact search that ran out of time is thrown away, so a second would be wasted.
    const isSpent = strategy === "optimal" && !all.proved;
    const known =
      isSpent || !isFamiliar || isFamiliar(all.leader.word) ? all : await ask(isFamiliar);
    return {
      choice: known.leader,
      best: beats(all.leader, known.leader, strategy, all.lossCost) ? all.leader : known.leader,
      proved: all.proved && known.proved,
    };
  }
}
