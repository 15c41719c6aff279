import type { BuiltInList } from "../src/lists";
import { readAdditions, readBeginnerWords, readExclusions } from "./curation";
import type { Lexicon } from "./lexicon";

const MAIN_LENGTH = 5;

function mainAnswers(list: BuiltInList, lexicon: Lexicon): string[] {
  const candidates = new Set(
    [...lexicon.words.keys()].filter((w) => w.length === list.length && lexicon.isCandidate(w)),
  );
  const exclusions = readExclusions(list.language);
  const additions = readAdditions(list.language);
  // A line that changes nothing is a slip of the pen, or a sign that a source has changed.
  const idle = [
    ...[...exclusions.keys()].filter((word) => !candidates.has(word)),
    ...additions.filter((word) => candidates.has(word) || word.length !== list.length),
  ];
  if (idle.length > 0) {
    throw new Error(`These additions or exclusions of ${list.id} do nothing: ${idle.join(" ")}`);
  }
  return [...candidates, ...additions].filter((word) => !exclusions.has(word));
}

/** A list's answers, the most everyday first. */
export function chooseAnswers(list: BuiltInList, lexicon: Lexicon): string[] {
  const answers =
    list.length === MAIN_LENGTH
      ? mainAnswers(list, lexicon)
      : readBeginnerWords().filter((word) => word.length === list.length);
  return answers.sort((a, b) => lexicon.rarity(a) - lexicon.rarity(b));
}
