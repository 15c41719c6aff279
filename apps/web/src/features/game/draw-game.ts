import type { WordInfo } from "@itsumoji/core/game";

const takeAny = <T>(items: T[]) => items.splice(Math.floor(Math.random() * items.length), 1);

/**
 * Different answers of one length, at random. A length is as likely as its share of the words.
 * Undefined if no length has enough of them.
 */
export function drawGame(words: readonly WordInfo[], count: number) {
  const counts = new Map<number, number>();
  for (const { word } of words) counts.set(word.length, (counts.get(word.length) ?? 0) + 1);
  const [first] = takeAny(words.filter(({ word }) => (counts.get(word.length) ?? 0) >= count));
  if (!first) return undefined;
  const { length } = first.word;
  const left = words.filter(({ word }) => word.length === length);
  return { length, answers: Array.from({ length: count }).flatMap(() => takeAny(left)) };
}
