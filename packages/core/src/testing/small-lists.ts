import fc from "fast-check";

/** Few letters, so that repeats, near misses and each kind of hint are common. */
const ALPHABETS = ["abc", "abcde", "abcdefgh", "かがきさはぱんーっつ", "あいかき", "𠮷野家一二"];

/** Random small lists with random rules. */
export function smallGames({ answers = 9, extras = 8, maxLength = 8 } = {}) {
  return fc
    .record({
      alphabet: fc.constantFrom(...ALPHABETS),
      length: fc.integer({ min: 2, max: maxLength }),
    })
    .chain(({ alphabet, length }) => {
      const word = fc.string({
        unit: fc.constantFrom(...alphabet),
        minLength: length,
        maxLength: length,
      });
      // Words one letter apart make the endgames in which the guess limit and hard mode bite.
      const family = fc
        .tuple(word, fc.nat(length - 1))
        .map(([stem, at]) => [...alphabet].map((letter) => [...stem].with(at, letter).join("")));
      return fc.record({
        answers: fc
          .tuple(
            fc.oneof(fc.constant([]), family),
            fc.array(word, { minLength: 1, maxLength: answers, size: "max" }),
          )
          .map((parts) => [...new Set(parts.flat())].slice(0, answers)),
        guesses: fc.array(word, { maxLength: extras, size: "max" }),
        hard: fc.boolean(),
        hints: fc.boolean(),
        maxGuesses: fc.integer({ min: 1, max: 6 }),
      });
    });
}

/** Such lists with a whole weight for each answer, often alike and sometimes far apart. */
export function weightedGames(sizes: Parameters<typeof smallGames>[0]) {
  const weight = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.constantFrom(30, 1000, 100_000));
  return fc.tuple(smallGames(sizes), fc.infiniteStream(weight)).map(([game, weights]) => ({
    ...game,
    weights: Object.fromEntries(game.answers.map((word) => [word, weights.next().value])),
  }));
}

/** A repeatable list of distinct words, with the alphabet's early letters the commonest. */
export function madeUpWords(count: number, alphabet: string, length = 5): string[] {
  const letters = [...alphabet];
  const words = new Set<string>();
  let state = 1;
  const letter = () => {
    state = (state * 48271) % 2147483647;
    return letters[Math.floor((state / 2147483647) ** 1.5 * letters.length)];
  };
  while (words.size < count) words.add(Array.from({ length }, letter).join(""));
  return [...words];
}
