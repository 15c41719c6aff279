import { mkdirSync, writeFileSync } from "node:fs";
import { WORD_LENGTHS } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { gzipSync } from "fflate";
import { builtInLists } from "../src/lists";
import { formatWordLine } from "../src/word-line";
import { chooseAnswers } from "./answers";
import { englishLexicon } from "./english/lexicon";
import { japaneseLexicon } from "./japanese/lexicon";
import type { Lexicon } from "./lexicon";
import { licenceNotices } from "./sources";
import { weighWords } from "./weights";

const LEXICONS: Record<LanguageId, () => Lexicon> = { ja: japaneseLexicon, en: englishLexicon };

function write(path: string, lines: readonly string[]): void {
  const file = new URL(`../data/${path}`, import.meta.url);
  const text = Buffer.from(`${lines.join("\n")}\n`);
  mkdirSync(new URL(".", file), { recursive: true });
  // The lockfile pins fflate, while zlib's bytes change with the version of Node.
  writeFileSync(file, path.endsWith(".gz") ? gzipSync(text, { level: 9, mtime: 0 }) : text);
  console.error(`${path}: ${lines.length} lines`);
}

function wordLines(words: readonly string[], lexicon: Lexicon): string[] {
  return words.map((word) => {
    const info = lexicon.words.get(word);
    if (!info)
      throw new Error(`${word} is an answer but not an allowed word. Give it an override.`);
    return formatWordLine(info);
  });
}

function writeLanguage(language: LanguageId, lexicon: Lexicon): void {
  const words = [...lexicon.words.keys()].sort();
  const ofLength = (length: number) => words.filter((word) => word.length === length);
  const answers = new Set<string>();
  for (const list of builtInLists.filter((candidate) => candidate.language === language)) {
    const chosen = chooseAnswers(list, lexicon).sort();
    write(`lists/${list.id}.guesses.txt`, ofLength(list.length));
    write(`lists/${list.id}.answers.tsv`, wordLines(chosen, lexicon));
    for (const word of chosen) answers.add(word);
  }
  for (let length: number = WORD_LENGTHS.min; length <= WORD_LENGTHS.max; length++) {
    write(`dictionary/${language}-${length}.tsv.gz`, wordLines(ofLength(length), lexicon));
    const weights = weighWords(language, lexicon, ofLength(length), answers);
    write(`weights/${language}-${length}.json.gz`, [JSON.stringify(weights)]);
  }
  const playable = (word: string) =>
    word.length >= WORD_LENGTHS.min && word.length <= WORD_LENGTHS.max;
  write(`offensive/${language}.txt`, [...lexicon.offensive].filter(playable).sort());
}

/** Prints a list's answers for reading through, the most everyday first. */
function review(id: string): void {
  const list = builtInLists.find((candidate) => candidate.id === id);
  if (!list) throw new Error(`There is no built-in list ${id}.`);
  const lexicon = LEXICONS[list.language]();
  console.log(wordLines(chooseAnswers(list, lexicon), lexicon).join("\n"));
}

function writeData(): void {
  for (const [language, read] of Object.entries(LEXICONS)) {
    writeLanguage(language as LanguageId, read());
  }
  for (const [source, notice] of Object.entries(licenceNotices())) {
    write(`notices/${source}.txt`, notice.trimEnd().split(/\s*?\n/));
  }
}

const [listToReview] = process.argv.slice(2);
if (listToReview) review(listToReview);
else writeData();
