const ENDINGS = /(?:ing|ies|ied|est|ed|er|es|en|ly|al|ic|th|[ensy])$/;
const SHORTEST_ROOT = 3;
/** Inside many words by chance, and no kin of theirs. */
const LITTLE_WORDS = new Set("the and for are was has not but its his her you that".split(" "));

const consonants = (word: string) => word.replace(/[aeiouy]/g, "");

/** Whether two English words look like forms of one: milk and milky, tides and tidal, teeth and tooth. */
export function isKin(token: string, word: string): boolean {
  if (token.includes(word)) return true;
  if (token.length < SHORTEST_ROOT || LITTLE_WORDS.has(token)) return false;
  const [root, tokenRoot] = [word.replace(ENDINGS, ""), token.replace(ENDINGS, "")];
  return (
    word.includes(token) ||
    token.slice(0, SHORTEST_ROOT) === word.slice(0, SHORTEST_ROOT) ||
    (root.length >= SHORTEST_ROOT && token.includes(root)) ||
    (tokenRoot.length > SHORTEST_ROOT && word.includes(tokenRoot)) ||
    (token.length > SHORTEST_ROOT && word.endsWith(token.slice(0, -1))) ||
    root.replace(/y$/, "i") === tokenRoot ||
    (token[0] === word[0] && consonants(token) === consonants(word))
  );
}

/** Romaji as English borrows it: tōfu and toufu are tofu, and tempura is tenpura. */
export function borrowedForm(romaji: string): string {
  return romaji
    .replace(/[^a-z]/g, "")
    .replace(/o[uh](?![aiueo])|ou/g, "o")
    .replace(/m(?=[bpm])/g, "n")
    .replace(/(.)\1+/g, "$1");
}

const SOUNDS: readonly (readonly [RegExp, string])[] = [
  [/(?<=[aeiou])r(?![aeiouy])|gh/g, ""],
  [/ph|f/g, "h"],
  [/th|sh|c(?=[eiy])|ti(?=on)|[jz]/g, "s"],
  [/t?ch|ts/g, "t"],
  [/x/g, "ks"],
  [/[cq]/g, "k"],
  [/l/g, "r"],
  [/v/g, "b"],
  [/m/g, "n"],
  [/(.)\1+/g, "$1"],
  [/[^b-df-hj-np-tv]/g, ""],
];

const skeleton = (word: string) =>
  SOUNDS.reduce((text, [from, to]) => text.replace(from, to), word);

/** Whether an English word and some romaji have the same consonants, `atLeast` of them, to a Japanese ear. */
export function soundsLike(english: string, romaji: string, atLeast: number): boolean {
  const sounds = skeleton(english);
  return sounds.length >= atLeast && !LITTLE_WORDS.has(english) && sounds === skeleton(romaji);
}
