import { type Entry, fitsLength } from "@itsumoji/core/game";
import { fold } from "@itsumoji/core/language";
import type { ColumnUse } from "./layout";
import { htmlToText } from "./markup";
import type { TaggedInfo } from "./merge";
import type { Row } from "./table";
import { type Candidate, type CellRules, readsAs, readWordCell } from "./word-cell";

export type RefusalReason =
  | NonNullable<Candidate["problem"]>
  | "wrong-length"
  | "no-word"
  | "too-long"
  | "unknown-role"
  | "title"
  | "comment"
  | "other-sheet"
  | "hidden-sheet";

export interface RowWord extends TaggedInfo {
  /** Only where the file has a role column. */
  readonly role?: Entry["role"] | undefined;
}

export interface RowRules extends CellRules {
  readonly columns: readonly ColumnUse[];
  readonly headers: readonly string[];
  readonly html: boolean;
  /** Joins the pieces of a meaning that ran over several cells. */
  readonly separator: string | undefined;
  /** The file is our own export, whose spellings are one a line and need no reading. */
  readonly exported: boolean;
}

type Outcome = RowWord | { readonly text: string; readonly reason: RefusalReason };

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
  return texts.flatMap((text) => lines(rules.html ? htmlToText(text) : text));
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
export function readRow({ cells, furigana }: Row, rules: RowRules): Outcome[] {
  const cellsFor = (use: ColumnUse) =>
    cells.filter((cell, i) => rules.columns[i] === use && hasValue(cell, rules));
  const verbatim = rules.exported || !rules.language.hasSpellings;
  let readings = cellsFor("word").flatMap((cell) => readWordCell(cell, rules));
  let written = verbatim
    ? []
    : cellsFor("spelling").flatMap((cell) => readWordCell(cell, { ...rules, romaji: false }));
  // A word with no kanji often has no reading beside it, and now and then the two are swapped.
  if (
    readings.every(({ problem }) => problem === "no-reading") &&
    written.some((it) => !it.problem)
  ) {
    [readings, written] = [written, readings];
  }
  // With no reading in sight, the one that Excel kept will do.
  if (furigana && readings.every(({ problem }) => problem === "no-reading")) {
    const kept = furigana
      .filter((_, i) => ["word", "spelling"].includes(rules.columns[i] ?? ""))
      .flatMap((text) => readWordCell(text ?? "", rules));
    if (kept.some((it) => !it.problem)) [readings, written] = [kept, [...readings, ...written]];
  }
  if (readings.length === 0) {
    const reason = written.some(({ problem }) => problem === "no-reading")
      ? "no-reading"
      : "no-word";
    return [{ text: cells.filter(Boolean).join(", "), reason }];
  }

  const [roleCell] = cellsFor("role");
  const role = roleCell === undefined ? undefined : ROLES.get(fold(roleCell));
  const meanings = meaningsOf(cells, rules);
  const tags = new Set(
    cells.flatMap((cell, i) =>
      rules.columns[i] === "tag" ? tagsOf(cell, rules.headers[i] ?? "", rules.exported) : [],
    ),
  );
  const isAffix = written.length > 0 && written.every(({ problem }) => problem === "affix");
  // In `宿題 / しゅくだい` the kanji is the spelling of the reading beside it.
  const isSpelling = ({ problem, spelling = "" }: Candidate) =>
    problem === "no-reading" && readings.some((it) => !it.problem && readsAs(spelling, it.word));
  written = [...written, ...readings.filter(isSpelling)];
  readings = readings.filter((reading) => !written.includes(reading));

  return readings.map((found) => {
    const { text, word, problem, gloss = "" } = found;
    if (problem || isAffix) return { text, reason: problem ?? "affix" };
    if (!fitsLength(word, rules.length)) return { text, reason: "wrong-length" };
    if (roleCell && !role) return { text: `${text}, ${roleCell}`, reason: "unknown-role" };
    const spellings = verbatim
      ? cellsFor("spelling").flatMap(lines)
      : spellingsOf(found, readings, written);
    const info = { word, spellings, meanings: meanings.length > 0 ? meanings : lines(gloss), role };
    return tags.size > 0 ? { ...info, tags: [...tags] } : info;
  });
}
