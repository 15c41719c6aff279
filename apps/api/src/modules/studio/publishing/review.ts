// What a curator is shown before publishing. Runs in a worker thread.
import type { Entry } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import { createSolver } from "@itsumoji/core/solver";
import { dictionary, isOffensive } from "@itsumoji/words";
import { packVersion, unpackEntries } from "../../lists";
import { byWord, Draft, type DraftSource, differences, openDraft } from "../draft/draft";
import { trapFamilies } from "./trap-families";

const SHOWN = 200;
const FAMILIES_SHOWN = 30;

/** The solver holds a mark for every pair of guess and answer. */
const SOLVER_LIMITS = { answers: 5000, guesses: 100_000 };
const SOLVER_SECONDS = 20;

const some = <T>(items: readonly T[], shown = SHOWN) => ({
  count: items.length,
  rows: items.slice(0, shown),
});

function diff(from: ReadonlyMap<string, Entry>, to: ReadonlyMap<string, Entry>) {
  const patches = differences(from, to);
  return {
    added: some(patches.filter(({ before }) => !before)),
    removed: some(patches.filter(({ after }) => !after)),
    changed: some(patches.filter(({ before, after }) => before && after)),
  };
}

export function diffVersions(from: Uint8Array | null, to: Uint8Array) {
  return diff(byWord(from ? unpackEntries(from) : []), byWord(unpackEntries(to)));
}

export function reviewDraft(source: DraftSource, blocked: readonly string[]) {
  const draft = openDraft(source);
  const isBlocked = new Set(blocked);
  const isNew = (word: string) => draft.published.get(word)?.role !== "answer";
  const playable = draft.answers.filter((word) => !isBlocked.has(word));
  // New answers come first everywhere: the others were accepted at an earlier publishing.
  const answers = [...playable.filter(isNew), ...playable.filter((word) => !isNew(word))];
  const known = dictionary(source.language, source.length);
  const families = trapFamilies(playable);
  const hasNew = ({ words }: { words: readonly string[] }) => Number(words.some(isNew));
  return {
    answers: playable.length,
    diff: diff(draft.published, draft.entries),
    offensive: some(answers.filter((word) => isOffensive(source.language, word))),
    unknown: some(answers.filter((word) => !known.has(word))),
    traps: some(
      families.sort((a, b) => hasNew(b) - hasNew(a)),
      FAMILIES_SHOWN,
    ),
  };
}

export function packDraft(source: DraftSource) {
  const head = { ...source, version: source.version + 1 };
  return packVersion(head, openDraft(source).sorted, { withDictionary: true });
}

export function packRestored(source: DraftSource, entries: Uint8Array, maxGuesses: number) {
  const head = { ...source, version: source.version + 1, maxGuesses };
  return packVersion(head, unpackEntries(entries), { withDictionary: true });
}

export type Difficulty =
  | { readonly state: "too-large"; readonly answers: number; readonly guesses: number }
  | {
      readonly state: "done";
      readonly start: string;
      readonly mean: number;
      readonly losses: number;
      readonly proved: boolean;
      /** Each answer's guesses, hardest answer first. */
      readonly games: readonly (readonly string[])[];
    };

/** Plays every answer with the optimal strategy. `progress` is memory shared with the caller. */
export async function measureDifficulty(
  source: DraftSource,
  progress: Float32Array,
): Promise<Difficulty> {
  const draft = new Draft(source.published);
  draft.catchUp(source);
  const { answers } = draft;
  const guesses = [
    ...new Set([...draft.entries.keys(), ...dictionary(source.language, source.length).words]),
  ];
  if (answers.length > SOLVER_LIMITS.answers || guesses.length > SOLVER_LIMITS.guesses) {
    return { state: "too-large", ...SOLVER_LIMITS };
  }
  if (answers.length === 0)
    return { state: "done", start: "", mean: 0, losses: 0, proved: true, games: [] };
  const { language, maxGuesses } = source;
  const solver = createSolver({ guesses, answers, maxGuesses, hints: givesHints(language) });
  const {
    start,
    mean,
    losses,
    proved = false,
    games,
  } = await solver.playOut({
    strategy: "optimal",
    budget: SOLVER_SECONDS,
    onProgress: (done) => progress.fill(done),
  });
  const paths = games.map((game) => game.guesses).sort((a, b) => b.length - a.length);
  return { state: "done", start, mean, losses, proved, games: paths };
}
