import { createReadStream } from "node:fs";
import { type Entry, WORD_LENGTHS, type WordInfo } from "@itsumoji/core/game";
import { type LanguageId, languages } from "@itsumoji/core/language";
import { plainExample } from "@itsumoji/core/lesson";
import type { Locale } from "@itsumoji/core/site";
import { builtInLists, findBuiltInList, findWord, listAnswers, listWords } from "@itsumoji/words";
import { definitionOf } from "@itsumoji/words/definitions";
import { lessonOf } from "@itsumoji/words/lessons";
import { FILE_LIMITS, type RefusalReason, readWords, UnreadableFile } from "@itsumoji/words/reader";
import { readEncoding } from "../encoding-option";
import { InputError } from "../input-error";

const REASONS: Record<RefusalReason, string> = {
  affix: "an affix, not a word",
  "no-reading": "kanji with no reading",
  "not-letters": "holds a character that is not on the keyboard",
  "wrong-length": "has another length",
  "no-word": "no word in this row",
  "too-long": "its spellings or meanings are too many or too long",
  "unknown-role": 'the role is neither "answer" nor "guess"',
  title: "a title or header",
  comment: "a comment",
  "other-sheet": "another sheet, which was not read",
  "hidden-sheet": "a hidden sheet, which was not read",
};

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

/** Stops just past the limit, so that a huge file or an endless pipe is refused at once. */
async function readBounded(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > FILE_LIMITS.bytes) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot read ${file}: ${FILE_ERRORS[code] ?? message}`);
  }
  return Buffer.concat(chunks);
}

const asLines = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join("");

interface CheckOptions {
  readonly language: LanguageId;
  readonly length: string;
  readonly column?: string;
  readonly encoding?: string;
  readonly json?: boolean;
}

async function readFile(file: string, options: CheckOptions) {
  const { language, length: given, column } = options;
  const encoding = readEncoding(options.encoding);
  const { min, max } = WORD_LENGTHS;
  const length = given === "any" ? given : /^\d+$/.test(given) ? Number(given) : 0;
  if (length !== "any" && (length < min || length > max)) {
    throw new InputError(`--length must be from ${min} to ${max} or "any", not "${given}"`);
  }
  try {
    return readWords(await readBounded(file), { language, length, column, encoding });
  } catch (error) {
    throw error instanceof UnreadableFile ? new InputError(`${file}: ${error.message}`) : error;
  }
}

export async function checkWords(file: string, options: CheckOptions): Promise<void> {
  const reading = await readFile(file, options);
  const { unused, otherLanguage } = reading;
  const words = reading.words.map(({ word }) => word);
  const rejected = reading.refused.map((it) => ({ ...it, reason: REASONS[it.reason] }));
  if (options.json) {
    const entries = reading.words.map(({ line: _, ...entry }) => entry);
    process.stdout.write(
      asLines([JSON.stringify({ words, entries, rejected, unused, otherLanguage })]),
    );
    return;
  }
  const column = reading.layout.columns.indexOf("word");
  const source = reading.headers[column] || `column ${column + 1}`;
  process.stdout.write(asLines(words));
  process.stderr.write(
    asLines([
      ...rejected.map(
        ({ line, text, reason }) => `line ${line}: ${JSON.stringify(text)}: ${reason}`,
      ),
      ...unused.map(
        ({ name, column, cells, line, text }) =>
          `column ${name ? JSON.stringify(name) : column} is not used: ${cells} cells, such as ${JSON.stringify(text)} on line ${line}`,
      ),
      ...(otherLanguage
        ? [`the file seems to be in another language: try --language ${otherLanguage}`]
        : []),
      `${words.length} words from ${JSON.stringify(source)}, ${reading.repeats.length} repeats merged, ${rejected.length} refused`,
    ]),
  );
}

function describeGuess(language: LanguageId, word: string, info = findWord(language, word)) {
  const { spellings = [], meanings = [] } = info ?? {};
  const romaji = languages[language].romanize?.(word);
  return { word, role: "guess", spellings, meanings, romaji };
}

function describeAnswer(language: LanguageId, info: WordInfo) {
  const define = (locale: Locale) => definitionOf(language, info, locale);
  const { example, ...lesson } = lessonOf(language, info) ?? {};
  return {
    ...describeGuess(language, info.word, info),
    role: "answer",
    definition: { en: define("en"), ja: define("ja") },
    ...lesson,
    example: example && { ...example, text: plainExample(example.text), marked: example.text },
  };
}

export function exportWords(options: { list: string; role?: Entry["role"]; json?: boolean }): void {
  const list = findBuiltInList(options.list);
  if (!list) {
    const known = builtInLists.map(({ id }) => id).join(", ");
    throw new InputError(`there is no built-in list "${options.list}". The lists are ${known}`);
  }
  const answers = new Map(listAnswers(list.id).map((info) => [info.word, info]));
  const roleOf = (word: string) => (answers.has(word) ? "answer" : "guess");
  const words = listWords(list.id).guesses.filter(
    (it) => !options.role || roleOf(it) === options.role,
  );
  const describe = (word: string, info = answers.get(word)) =>
    info ? describeAnswer(list.language, info) : describeGuess(list.language, word);
  const asJson = () => JSON.stringify(words.map((word) => describe(word)));
  process.stdout.write(asLines(options.json ? [asJson()] : words));
}
