import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { WORD_LENGTHS } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { ONE_LENGTH_LISTS } from "@itsumoji/core/site";
import { gzipSync } from "fflate";
import { builtInLists, listAnswers } from "../src/lists";
import { formatWordLine } from "../src/word-line";
import { chooseAnswers } from "./answers";
import { readIrregularForms, readOverrides } from "./curation";
import { englishGuesses } from "./english/guesses";
import { englishLexicon } from "./english/lexicon";
import { readWordNet } from "./english/wordnet";
import { type Guess, isPlayable, withGuesses } from "./guesses";
import { readEdict } from "./japanese/edict";
import { japaneseGuesses } from "./japanese/guesses";
import { groupHomophones } from "./japanese/homophones";
import { deriveKanji } from "./japanese/kanji";
import { japaneseLexicon } from "./japanese/lexicon";
import { readRarity } from "./japanese/rarity";
import type { Lexicon } from "./lexicon";
import { commonReadings, englishNames, englishPhrases } from "./look-ups";
import { licenceNotices, readWordfreq } from "./sources";
import { weighWords } from "./weights";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    edict: { type: "string" },
    wordfreq: { type: "string" },
    "kanji-data": { type: "string" },
    sudachi: { type: "string" },
  },
});

function pathOption(name: keyof typeof options): string {
  const path = options[name];
  if (!path) throw new Error(`Give the path of ${name} with --${name}. See docs/words.md.`);
  // pnpm runs the script in the package's folder, and tells where it was called from.
  return resolve(process.env.INIT_CWD ?? "", path);
}

const edict = readEdict(options.edict && pathOption("edict"));

interface Sources {
  /** All that the answers are chosen from. */
  readonly lexicon: Lexicon;
  furtherGuesses(): Guess[];
}

const SOURCES: Record<LanguageId, () => Sources> = {
  ja() {
    const readings = groupHomophones(edict, readRarity());
    const lexicon = japaneseLexicon(readings);
    return {
      lexicon,
      furtherGuesses: () =>
        japaneseGuesses(lexicon, {
          edict,
          readings,
          kanjiData: pathOption("kanji-data"),
          sudachi: pathOption("sudachi"),
          zipf: readWordfreq(pathOption("wordfreq"), "ja"),
        }),
    };
  },
  en() {
    const sources = {
      wordNet: readWordNet(),
      overrides: readOverrides("en"),
      irregularForms: readIrregularForms(),
    };
    const lexicon = englishLexicon(sources);
    return {
      lexicon,
      furtherGuesses: () =>
        englishGuesses(lexicon, sources, edict, readWordfreq(pathOption("wordfreq"), "en")),
    };
  },
};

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

function writeLanguage(language: LanguageId, base: Lexicon, guesses: readonly Guess[]): void {
  const lists = ONE_LENGTH_LISTS.filter((list) => list.language === language).map((list) => ({
    ...list,
    chosen: chooseAnswers(list, base).sort(),
  }));
  const answers = new Set(lists.flatMap(({ chosen }) => chosen));
  const lexicon = withGuesses(language, base, guesses, answers);
  const words = [...lexicon.words.keys()].sort();
  const ofLength = (length: number) => words.filter((word) => word.length === length);
  for (const list of lists) {
    write(`lists/${list.id}.guesses.txt`, ofLength(list.length));
    write(`lists/${list.id}.answers.tsv`, wordLines(list.chosen, lexicon));
  }
  for (let length: number = WORD_LENGTHS.min; length <= WORD_LENGTHS.max; length++) {
    write(`dictionary/${language}-${length}.tsv.gz`, wordLines(ofLength(length), lexicon));
    const weights = weighWords(language, lexicon, ofLength(length), answers);
    write(`weights/${language}-${length}.json.gz`, [JSON.stringify(weights)]);
  }
  write(`offensive/${language}.txt`, [...lexicon.offensive].filter(isPlayable).sort());
}

/** Prints a list's answers for reading through, the most everyday first. */
function review(id: string): void {
  const list = ONE_LENGTH_LISTS.find((candidate) => candidate.id === id);
  if (!list) throw new Error(`There is no built-in list ${id}.`);
  const { lexicon } = SOURCES[list.language]();
  console.log(wordLines(chooseAnswers(list, lexicon), lexicon).join("\n"));
}

function writeData(): void {
  for (const [language, read] of Object.entries(SOURCES)) {
    const { lexicon, furtherGuesses } = read();
    writeLanguage(language as LanguageId, lexicon, furtherGuesses());
  }
  const spellings = builtInLists.flatMap(({ id }) => listAnswers(id).flatMap((it) => it.spellings));
  write("lessons/kanji.json.gz", [JSON.stringify(deriveKanji(spellings))]);
  write("look-ups/ja-readings.tsv.gz", commonReadings(edict));
  write("look-ups/en-names.txt.gz", englishNames());
  write("look-ups/en-phrases.txt.gz", englishPhrases());
  for (const [source, notice] of Object.entries(licenceNotices(pathOption("sudachi")))) {
    write(`notices/${source}.txt`, notice.trimEnd().split(/\s*?\n/));
  }
}

const [listToReview] = positionals;
if (listToReview) review(listToReview);
else writeData();
