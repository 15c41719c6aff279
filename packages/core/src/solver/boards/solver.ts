import { foldWord } from "../../tiles";
import type { Advice, Candidates, Clue, Solver, Strategy, Suggestion } from "../api";
import { checkClues, fitClues } from "../clues";
import { Crew } from "../engine/crew";
import type { Engine } from "../engine/engine";
import { usualThreads } from "../engine/thread";
import type { Job } from "../job";
import type { Lexicon } from "../lexicon";
import { heaviestOf } from "../optimal/cost";
import { begin, checkCount, idOf, once } from "../options";
import { tally } from "../summary";
import { priceOf, readWeights, toUnits } from "../weights";
import type * as Api from "./api";
import { cluesByBoard, isSolved } from "./clues";
import { drawGames, type Player, playGames } from "./games";
import { type BoardsPosition, certainWords, meanHits, type Valued } from "./position";
import { rankBoards } from "./rank";
import type { Tools } from "./sampler";
import { Survey } from "./survey";

const USUAL_GAMES = 200;
const MAX_GAMES = 1_000_000;

/** The solver for one board on the same lists and rules, and its parts. */
export interface OneBoard {
  readonly solver: Solver;
  readonly lexicon: Lexicon;
  readonly engine: () => Engine;
  readonly weights: Float64Array | undefined;
  readonly maxGuesses: number;
}

export function boardsSolver(one: OneBoard, options: Api.BoardsOptions): Api.BoardsSolver {
  const { solver, lexicon, weights, maxGuesses } = one;
  const { boards: count, threads, fallbackWeights } = options;
  if (options.hard) throw new RangeError("Hard mode is for one board.");
  const price = priceOf(solver.lossCost);
  const spell = lexicon.written;
  const tools = once(
    (): Tools => ({ lexicon, engine: one.engine(), survey: new Survey(lexicon, one.engine()) }),
  );

  function positionOf(boards: BoardsPosition["boards"], turns: number, chances = weights) {
    const candidates = [...new Set(boards.flat())].sort((a, b) => a - b);
    const units = chances && toUnits(chances, candidates, price).weights;
    const left = Math.max(0, maxGuesses - turns);
    return { boards, candidates, left, demands: undefined, weights: units, price };
  }

  /** The position is undefined where there is nothing left to guess, or nothing fits. */
  function locate(clues: readonly Api.BoardsClue[]) {
    const rows = cluesByBoard(clues, count);
    const boards = rows.map((own) => {
      // A solved board's word need not be in the lists, so its rows are only checked.
      if (!isSolved(own)) return { ...solver.candidates(own), solved: false };
      checkClues(lexicon, own);
      return { candidates: [], fallback: false, solved: true };
    });
    const open = rows.filter((own) => !isSolved(own));
    const fitting = open.map((own) => fitClues(lexicon, checkClues(lexicon, own)));
    let chances = weights;
    for (const { ids } of fitting.filter(({ fallback }) => fallback)) {
      const own = fallbackWeights && readWeights(lexicon, ids, fallbackWeights);
      chances = chances?.slice() ?? new Float64Array(lexicon.words.length).fill(1);
      for (const id of ids) chances[id] = own?.[id] ?? 1;
    }
    const ids = fitting.map((it) => it.ids);
    const isOpen = ids.length > 0 && ids.every(({ length }) => length > 0);
    return { boards, open, position: isOpen ? positionOf(ids, clues.length, chances) : undefined };
  }

  async function withCrew<T>(job: Job, work: (crew: Crew) => Promise<T>): Promise<T> {
    const crew = new Crew(one.engine(), job, threads ?? usualThreads());
    return work(crew).finally(() => crew.dismiss());
  }

  /** A ranking that looks one guess ahead. An `entropy` scan that is cut off gives way to `letters`. */
  function greedily(strategy: Strategy, position: BoardsPosition, top: number, job: Job) {
    const { engine, survey } = tools();
    const certain = certainWords(position);
    if (certain.length > 0) return { ranked: certain.slice(0, top), isHasty: false };
    if (strategy === "letters")
      return { ranked: survey.bestByLetters(position, top), isHasty: false };
    const ranked = engine.clock.run({ cutoff: job.cutoff }, () =>
      survey.mostInformative(position, top),
    );
    return { ranked: ranked ?? survey.bestByLetters(position, 1), isHasty: !ranked };
  }

  function scored(strategy: Strategy, position: BoardsPosition, guesses: readonly number[]) {
    const { survey } = tools();
    const all = strategy === "letters" ? survey.letters(position) : undefined;
    const values = all
      ? guesses.map((id) => all[id])
      : survey.information(position, guesses).map(rounded);
    return guesses.map((id, i): Suggestion => ({ word: spell(id), value: values[i] as number }));
  }

  function valued(position: BoardsPosition, leaders: readonly Valued[]): Suggestion[] {
    const hits = meanHits(position);
    return leaders.map(({ guess, misses, risk }) => suggestion(spell(guess), hits + misses, risk));
  }

  function playerFor(strategy: Strategy): Player {
    return async (crew, boards, turns) => {
      const position = positionOf(boards, turns);
      const [certain] = certainWords(position);
      if (certain !== undefined) return certain;
      if (strategy !== "optimal") return greedily(strategy, position, 1, crew.job).ranked[0];
      const { leaders } = await rankBoards(tools(), crew, position, { top: 1, quick: true });
      return leaders[0]?.guess;
    };
  }

  function readGames(games: NonNullable<Api.BoardsPlayOutOptions["games"]>): number[][] {
    if (typeof games === "number") {
      checkCount("games", games, MAX_GAMES);
      return drawGames(lexicon.answers, weights, count, games);
    }
    const answers = new Set(lexicon.answers);
    return games.map((game, i) => {
      if (game.length !== count) {
        throw new RangeError(`Game ${i + 1} needs ${count} answers, but has ${game.length}.`);
      }
      return game.map((word) => {
        const id = lexicon.ids.get(foldWord(word, lexicon.locale)) ?? -1;
        if (answers.has(id)) return id;
        throw new RangeError(`Game ${i + 1}: "${word}" is not a possible answer.`);
      });
    });
  }

  /** Each answer takes a guess, and the first two guesses are unlikely to hit on any one board. */
  function leastMean(root: readonly number[]): number {
    const board = { candidates: root, left: 0, demands: undefined };
    const groups =
      root.length *
      tools()
        .survey.heads(board)
        .reduce((a, b) => Math.max(a, b));
    const misses = (found: number) => Math.max(0, 1 - (count * found) / (root.length - count + 1));
    return root.length < count ? 1 : count + misses(1) + misses(groups);
  }

  return {
    boards: count,
    lossCost: solver.lossCost,
    candidates: (clues) => ({ boards: locate(clues).boards }),

    async suggest(clues, { top = 5, among, onProgress, quick, ...work } = {}) {
      const { strategy, job } = begin(work, "optimal");
      checkCount("top", top);
      const { boards, open, position: free } = locate(clues);
      if (!free)
        return { boards, suggestions: [], ...(strategy === "optimal" && { proved: true }) };
      const position = { ...free, choices: choicesOn(lexicon, free, among) };
      if (strategy !== "optimal") {
        const { ranked, isHasty } = greedily(strategy, position, top, job);
        return {
          boards,
          suggestions: scored(strategy, position, ranked),
          ...(isHasty && { proved: false }),
        };
      }
      if (open.length === 1 && !quick) {
        const asked = { ...work, strategy, top, among };
        const advice = ({ suggestions, proved, ...found }: Advice) => ({
          boards,
          suggestions: suggestions.map((it) => perGame(it, found)),
          proved,
        });
        return advice(
          await solver.suggest(open[0] as Clue[], {
            ...asked,
            onProgress: (sofar, done) => onProgress?.(advice(sofar), done),
          }),
        );
      }
      const advice = (leaders: readonly Valued[], proved: boolean) => ({
        boards,
        suggestions: valued(position, leaders),
        proved,
      });
      const { leaders, proved } = await withCrew(job, (crew) =>
        rankBoards(tools(), crew, position, {
          top,
          quick,
          onProgress: onProgress && ((sofar, done) => onProgress(advice(sofar, false), done)),
        }),
      );
      return advice(leaders, proved);
    },

    async rate(clues, word, { quick, ...work } = {}) {
      const { strategy, job } = begin(work, "optimal");
      const only = idOf(lexicon, word);
      const { position } = locate(clues);
      if (!position) throw new RangeError("Every board is solved, or no word fits one of them.");
      if (strategy !== "optimal") return scored(strategy, position, [only])[0] as Suggestion;
      const { leaders, proved } = await withCrew(job, (crew) =>
        rankBoards(tools(), crew, position, { top: 1, quick, only }),
      );
      const [rating = suggestion(spell(only), meanHits(position), 0)] = valued(position, leaders);
      return { ...rating, proved };
    },

    async playOut({ start: given, games: asked = USUAL_GAMES, onProgress, ...work } = {}) {
      const { strategy, job } = begin(work, "optimal");
      const games = readGames(asked);
      const root = lexicon.answers.toSorted((a, b) => a - b);
      const player = playerFor(strategy);
      return withCrew(job, async (crew) => {
        const start =
          given === undefined
            ? ((await player(crew, Array(count).fill(root), 0)) ?? (root[0] as number))
            : idOf(lexicon, given);
        const paths = await playGames(tools(), crew, { games, start, root }, player, onProgress);
        const played = paths.map((path, i) => ({
          answers: (games[i] as number[]).map(spell),
          guesses: path.map(spell),
        }));
        const bound = weights
          ? undefined
          : one.engine().clock.run({ cutoff: job.cutoff }, () => leastMean(root));
        return {
          start: spell(start),
          ...tally(played, maxGuesses),
          ...(bound && { bound }),
          games: played,
        };
      });
    },
  };
}

/** As for one board, the likeliest candidates may always be suggested: here, each board's. */
function choicesOn(lexicon: Lexicon, position: BoardsPosition, among?: (word: string) => boolean) {
  if (!among) return undefined;
  const likeliest = new Uint8Array(lexicon.words.length);
  for (const board of position.boards) {
    const heaviest = heaviestOf(position, board);
    for (const id of board) if ((position.weights?.[id] ?? 1) === heaviest) likeliest[id] = 1;
  }
  return (id: number) => likeliest[id] === 1 || Boolean(among(lexicon.written(id)));
}

/** Drops the digits that only show how a sum was rounded. */
const rounded = (value: number) => Number(value.toFixed(10));

function suggestion(word: string, mean: number, risk: number): Suggestion {
  return { word, value: rounded(mean), ...(risk > 0 && { losses: risk }) };
}

/** A suggestion for one board has sums over its candidates. */
function perGame({ word, value, losses = 0 }: Suggestion, found: Candidates): Suggestion {
  const weight = found.weight ?? found.candidates.length;
  return suggestion(word, value / weight, losses / weight);
}
