import { type Entry, fitsLength } from "@itsumoji/core/game";
import { fold } from "@itsumoji/core/language";
import type { Candidate, CellProblem, CellRules } from "./cells/candidate";
import { readsAs } from "./cells/japanese";
import { lookUp } from "./cells/look-up";
import { readWordCell } from "./cells/word-cell";
import { NO_MEANING } from "./export";
import type { ColumnUse } from "./layout/columns";
import { arrange, type TaggedInfo } from "./merge";
import type { Row } from "./table";

export type RefusalReason =
  | CellProblem
  | "several-readings"
  | "wrong-length"
  | "no-word"
  | "too-long"
  | "unknown-role"
  | "formula"
  | "title"
  | "total"
  | "comment"
  | "other-sheet"
  | "hidden-sheet";

/** Kanji with no reading in the file, and several common ones for the curator to choose from. */
export interface Question {
  readonly spelling: string;
  readonly readings: readonly string[];
}

export interface RowWord extends TaggedInfo {
  /** Only where the file has a role column. */
  readonly role?: Entry["role"];
  /** The file has only kanji, and the reading is the dictionary's. */
  readonly lookedUp?: true;
  readonly question?: Question;
}

export interface RowRefusal {
  readonly text: string;
  readonly reason: RefusalReason;
  readonly question?: Question;
}

export interface RowRules extends CellRules {
  readonly columns: readonly ColumnUse[];
  readonly headers: readonly string[];
  /** Joins the pieces of a meaning that ran over several cells. */
  readonly separator: string | undefined;
  /** The file is our own export, whose spellings and meanings are one a line and need no reading. */
  readonly exported: boolean;
  /** Every word is in capitals, which then say nothing of how it is written. */
  readonly capitals: boolean;
  /** By spelling, the curator's choice among several common readings. */
  readonly readings: Readonly<Record<string, string>>;
}

const ROLES = new Map<string, Entry["role"]>([
  ...["answer", "answers", "答え", "こたえ", "正解", "出題"].map(
    (name) => [name, "answer"] as const,
  ),
  ...["guess", "guesses", "guess only", "入力のみ", "推測"].map((name) => [name, "guess"] as const),
]);

/** What spreadsheets and data tools leave where there is no value. */
const NO_VALUE = /^(?:#(?:N\/A|REF!|VALUE!|NAME\?|DIV\/0!)|N\/A|[-–—])$/;

const hasValue = (cell: string, { exported }: RowRules) =>
  cell && (exported || !NO_VALUE.test(cell));

const cellsFor = (use: ColumnUse, { cells }: Row, rules: RowRules) =>
  cells.filter((cell, i) => rules.columns[i] === use && hasValue(cell, rules));

const lines = (cell: string) =>
  cell
    .split("\n")
    .map((line) =>
      line
        .replace(/\p{Cc}/gu, " ")
        .trim()
        .normalize(),
    )
    .filter(Boolean);

/** Anki puts spaces between tags, but `Lesson 3` is one, and so is any cell of a lesson column. */
function tagsOf(cell: string, header: string, exported: boolean): string[] {
  if (exported) return lines(cell);
  const isSpaced = /^(?:tags|タグ)$/i.test(header) && !/[,;、\n]|\s\d+(?:\s|$)/.test(cell);
  return NO_VALUE.test(cell) ? [] : lines(cell.replace(isSpaced ? /\s/g : /[,;、]/g, "\n"));
}

function meaningsOf(cells: readonly string[], rules: RowRules): string[] {
  const { columns, headers, separator } = rules;
  const texts: string[] = [];
  for (const [i, cell] of cells.entries()) {
    if (columns[i] !== "meaning" || !hasValue(cell, rules)) continue;
    const runsOn = separator && columns[i - 1] === "meaning" && !headers[i] && texts.length > 0;
    texts.push(runsOn ? `${texts.pop()}${separator}${separator < "~" ? " " : ""}${cell}` : cell);
  }
  return texts.flatMap(lines);
}

/** Latin letters alone, or words of them before any Japanese: `polite for みる`. */
function isInLatin(cell: string): boolean {
  const [start = "", rest] = cell.split(/[ぁ-ー\p{sc=Han}ｦ-ﾟ]/u, 2);
  return rest === undefined ? /[a-z]{2}/.test(start) : /^[^<]*[a-z] [a-z]/.test(start);
}

const lacksReading = ({ problem }: Candidate) => problem === "no-reading";
const hasWord = (candidates: readonly Candidate[]) => candidates.some(({ problem }) => !problem);

/** A Japanese row's readings, and the spellings beside them. */
function readingsAndSpellings(row: Row, rules: RowRules): [Candidate[], Candidate[]] {
  const [words, spellings] = [cellsFor("word", row, rules), cellsFor("spelling", row, rules)];
  // The back of a card whose word has no kanji may hold its meaning alone.
  const gloss = [...words, ...spellings].find((cell) => !rules.romaji && isInLatin(cell));
  const isBack = (cell: string) => cell === gloss && words.length > 0 && spellings.length > 0;
  const read = (cells: string[], romaji = false) =>
    cells.flatMap((cell) => (isBack(cell) ? [] : readWordCell(cell, { ...rules, romaji })));
  let [readings, written] = [read(words, rules.romaji), read(spellings)];
  // A word with no kanji often has no reading beside it, or only a note. And the two may be swapped.
  const isMissing = readings.every((it) => lacksReading(it) || it.word === "");
  if (isMissing && (hasWord(written) || !readings.some(lacksReading)) && written.length > 0) {
    [readings, written] = [written, readings.filter(lacksReading)];
  }
  if (gloss && isBack(gloss)) readings = readings.map((it) => ({ ...it, gloss }));
  // With no reading in sight, the one that Excel kept will do.
  if (row.furigana && readings.every(lacksReading)) {
    const kept = row.furigana
      .filter((_, i) => ["word", "spelling"].includes(rules.columns[i] ?? ""))
      .flatMap((text) => readWordCell(text ?? "", rules));
    if (hasWord(kept)) [readings, written] = [kept, [...readings, ...written]];
  }
  // In `宿題 / しゅくだい` the kanji is the spelling of the reading beside it.
  const isSpelling = (kanji: Candidate) =>
    lacksReading(kanji) &&
    readings.some((it) => !it.problem && readsAs(kanji.spelling ?? "", it.word));
  return [readings.filter((it) => !isSpelling(it)), [...written, ...readings.filter(isSpelling)]];
}

/** Of several spellings beside several readings, those that belong to this reading. */
function spellingsOf(found: Candidate, readings: Candidate[], written: Candidate[]): string[] {
  const fitting = written.filter(({ spelling, word }) => readsAs(spelling ?? word, found.word));
  const paired = readings.length === written.length ? written[readings.indexOf(found)] : undefined;
  const own =
    readings.length === 1
      ? written.filter((it) => it.problem || fitting.includes(it))
      : paired
        ? [paired]
        : fitting;
  const spellings = own.flatMap(({ spelling }) => spelling || []);
  // A reading in katakana beside kanji is only the file's habit. Alone, it is how the word is written.
  return spellings.length > 0 || !found.spelling ? spellings : [found.spelling];
}

/** The words of one row, and the parts of it that are none. */
export function readRow(row: Row, rules: RowRules): (RowWord | RowRefusal)[] {
  const { cells } = row;
  const verbatim = rules.exported || !rules.language.hasSpellings;
  const [readings, written] = verbatim
    ? [cellsFor("word", row, rules).flatMap((cell) => readWordCell(cell, rules)), []]
    : readingsAndSpellings(row, rules);
  if (readings.length === 0) return [{ text: cells.filter(Boolean).join(", "), reason: "no-word" }];

  const [roleCell] = cellsFor("role", row, rules);
  const role = roleCell === undefined ? undefined : ROLES.get(fold(roleCell));
  const given = meaningsOf(cells, rules);
  const tags = new Set(
    cells.flatMap((cell, i) =>
      rules.columns[i] === "tag" ? tagsOf(cell, rules.headers[i] ?? "", rules.exported) : [],
    ),
  );
  const isAffix = written.length > 0 && written.every(({ problem }) => problem === "affix");

  function infoOf(found: Candidate, word: string) {
    const listed = cellsFor("spelling", row, rules).flatMap(lines);
    const own = !found.spelling || (rules.capitals && !found.isPhrase) ? [] : [found.spelling];
    if (rules.exported) {
      const meanings = given.map((it) => (it === NO_MEANING ? "" : it));
      return { spellings: listed.length > 0 ? listed : own, meanings };
    }
    const spellings = verbatim ? [...own, ...listed] : spellingsOf(found, readings, written);
    const gloss = found.gloss ?? written.find((it) => it.gloss)?.gloss ?? "";
    const meanings = [...new Set(given.length > 0 ? given : lines(gloss))];
    if (spellings.length < 2) return { spellings, meanings };
    return arrange(word, new Map(spellings.map((spelling) => [spelling, meanings])));
  }

  return readings.map((found) => {
    const { text, spelling = "" } = found;
    const common = lacksReading(found) ? lookUp(spelling) : [];
    const offered = common.filter((it) => fitsLength(it, rules.length));
    const question = { spelling, readings: offered };
    const chosen = offered.find((it) => it === rules.readings[spelling]);
    const word = chosen ?? common[0] ?? found.word;
    const problem = isAffix ? "affix" : common.length > 0 ? undefined : found.problem;
    if (problem) return { text, reason: problem };
    if (common.length > 1 && offered.length > 0 && !chosen) {
      return { text, reason: "several-readings", question };
    }
    if (!fitsLength(word, rules.length)) return { text, reason: "wrong-length" };
    if (roleCell && !role) return { text: `${text}, ${roleCell}`, reason: "unknown-role" };
    return {
      word,
      ...infoOf(found, word),
      role,
      ...(tags.size > 0 && { tags: [...tags] }),
      ...(common.length > 0 && { lookedUp: true }),
      ...(common.length > 1 && { question }),
    };
  });
}
