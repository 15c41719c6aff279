import type { Checkpoint, PlayOutOptions } from "../api";
import type { Lexicon } from "../lexicon";
import type { Position } from "../position";

const FORMAT = 1;
const EVERY_MS = 1000;

/** How far a comparison of openers has come. */
export interface Standing {
  /** The best opener so far, and its proved cost. */
  readonly leader?: { readonly guess: number; readonly cost: bigint };
  /** 1 for each word id that is shown to be no better. */
  readonly settled: Uint8Array;
}

/** Reads the checkpoint that a comparison resumes from, and hands out later ones. */
export async function keepCheckpoints(
  lexicon: Lexicon,
  root: Position,
  { checkpoint, onCheckpoint }: Pick<PlayOutOptions, "checkpoint" | "onCheckpoint">,
) {
  if (checkpoint === undefined && !onCheckpoint) return undefined;
  const game = await describeGame(lexicon, root);
  let latest: Standing =
    checkpoint === undefined
      ? { settled: new Uint8Array(lexicon.words.length) }
      : readCheckpoint(lexicon, game, checkpoint);
  let saved = 0;
  const save = () => {
    saved = performance.now();
    onCheckpoint?.(writeCheckpoint(lexicon, game, latest));
  };
  save();
  return {
    resume: latest,
    onStanding(standing: Standing) {
      latest = standing;
      if (performance.now() - saved >= EVERY_MS) save();
    },
    save,
  };
}

/** A hash of all that an opener's cost depends on. */
async function describeGame({ words, hints }: Lexicon, root: Position): Promise<string> {
  const { candidates, left, demands, weights, price } = root;
  const weighed = weights && candidates.map((id) => weights[id]);
  const rules = [left, Boolean(demands), Boolean(hints), ...(price ? [price] : [])];
  const text = JSON.stringify([words, candidates, weighed, ...rules]);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function writeCheckpoint({ words }: Lexicon, game: string, standing: Standing): Checkpoint {
  const { leader, settled } = standing;
  const best = leader && { word: words[leader.guess] as string, cost: String(leader.cost) };
  return { format: FORMAT, game, ...(best && { best }), settled: settled.join("") };
}

function readCheckpoint({ words, ids }: Lexicon, game: string, saved: Checkpoint): Standing {
  if (saved?.format !== FORMAT || typeof saved.game !== "string") {
    throw new RangeError("The checkpoint is not one that this version writes.");
  }
  if (saved.game !== game) throw new RangeError("The checkpoint is for other lists or rules.");
  const { best, settled } = saved;
  const guess = best ? ids.get(best.word) : undefined;
  const isWhole = typeof settled === "string" && settled.length === words.length;
  if (!isWhole || !(best ? /^[01]*$/ : /^0*$/).test(settled)) throw damaged();
  if (best && (guess === undefined || !/^\d+$/.test(best.cost))) throw damaged();
  return {
    leader: best && guess !== undefined ? { guess, cost: BigInt(best.cost) } : undefined,
    settled: Uint8Array.from(settled, Number),
  };
}

export const damaged = () => new RangeError("The checkpoint is damaged.");
