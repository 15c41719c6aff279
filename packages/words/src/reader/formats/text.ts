import { separatedRows } from "@itsumoji/core/table";
import { isKnownPhrase } from "../../look-ups";
import { AFTER_HEADWORD } from "../cells/parts-of-speech";
import { unguardCell } from "../formula-guard";
import { namedColumn } from "../layout/column-names";
import { MAX_COLUMNS, MAX_LINES, MAX_TITLE_ROWS } from "../limits";
import { areHtml, htmlToText, withoutSounds } from "../markup";
import { rowCollector, share, type Table, unusedCollector } from "../table";
import { fromPairs, fromRecords } from "./records";

/** In order of preference: a tab is never part of a cell, and a comma often is. */
const SEPARATORS = ["\t", ",", ";", "|", "，", "、"];
const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " }),
);
const DIRECTIVE =
  /^(?:#(separator|html|tags|columns|notetype|deck|if matches|[a-z]+ column):|"?(sep)=)(.*)$/i;
const SAMPLE_LENGTH = 100_000;

/** Takes Anki's `#key:value` lines and Excel's `sep=;` off the top, and keeps the line numbers. */
function readDirectives(text: string) {
  const directives = new Map<string, string>();
  let at = 0;
  let lines = 0;
  for (; lines < MAX_TITLE_ROWS; lines++) {
    const end = text.indexOf("\n", at);
    const [, anki, excel, value = ""] = DIRECTIVE.exec(end < 0 ? "" : text.slice(at, end)) ?? [];
    const key = anki ?? excel;
    if (!key) break;
    // A spreadsheet that saves the file pads these lines too.
    directives.set(key.toLowerCase(), value.replace(/(?<=[^,;\t])[,;\t]+$/, ""));
    at = end + 1;
  }
  return { directives, body: "\n".repeat(lines) + text.slice(at) };
}

function findSeparator(text: string): string | undefined {
  const fits = SEPARATORS.map((separator) => {
    const rows = [...separatedRows(text.slice(0, SAMPLE_LENGTH), separator)]
      .map(([, cells]) => cells)
      .filter((cells) => cells.some((cell) => cell.trim()) && !cells[0]?.startsWith("# "));
    const split = rows.filter((cells) => cells.length > 1);
    const headed = split.slice(0, MAX_TITLE_ROWS).some((cells, i) => {
      const named = cells.filter(namedColumn).length;
      return named > 1 || (named === 1 && i === 0 && cells === rows[0]);
    });
    const used = split.length / Math.max(1, rows.length);
    // A comma inside a meaning also splits every row, but into uneven pieces.
    const even = share(split, (cells) => cells.length === split.at(-1)?.length);
    const score = used < 0.5 && !headed ? 0 : used * (2 + even) + (headed ? 4 : 0);
    return { separator, score: separator === "\t" && score > 0 ? score + 3 : score };
  });
  const best = fits.reduce((a, b) => (b.score > a.score ? b : a));
  return best.score > 0 ? best.separator : undefined;
}

/** `crane - a bird`, `crane: a bird`, `crane = a bird`: one word, then all that is said of it. */
const GLOSSARY_LINE = /^([^,;\t:：=＝]{1,40}?)(?:\s[-–—]\s|[:：=＝])(.+)$/;
/** `crane [kréin] n. a bird`: a word, perhaps its sound, and the rest. */
const DICTIONARY_LINE = new RegExp(
  `^([A-Za-z][A-Za-z'’ -]{0,40}?)${AFTER_HEADWORD.source}(\\[[^\\]]*\\]|/[^/]*/|) *([^\\t]*)$`,
);
/** `cat horse bird`, but not `run to move fast`. */
const BARE_WORDS = /^[a-z]{2,}(?! +(?:to|an|the) )(?: +[a-z]{2,}){2,}$/i;
const BULLET = /^(?:[-*•・]\s|\d{1,6}[.)]\s)/;

const BEFORE_JAPANESE = /^(?:(\d+) )?([a-z][ -~’]{0,60}?) ([(~]*[\u3000-\uffff].*)$/i;

/** `ice cream` and `look for` on lines of their own, where `crane a bird` has a meaning. */
function arePhrases(lines: readonly string[]): boolean {
  const texts = lines.map((line) => line.replace(BULLET, "").toLowerCase());
  if (share(texts, (text) => /^[a-z'’.()~-]+(?: [a-z'’.()~-]+){0,4}$/.test(text)) < 0.8)
    return false;
  const tokens = texts.map((text) => text.split(" "));
  if (new Set(tokens.flat().map(({ length }) => length)).size === 1) return false;
  return share(tokens, ({ length }) => length <= 2) > 0.5 || share(texts, isKnownPhrase) > 0.2;
}

/** `宿題 しゅくだい home work` is three cells, `crane a bird` two, and `crane slate trace` three. */
function splitAtSpaces(line: string): string[] {
  const tokens = line.replace(BULLET, "").split(/\s+/);
  if (tokens.length > 2 && tokens.every((token) => token.length === tokens[0]?.length)) {
    return tokens;
  }
  // A bracket belongs to the word before it: a note, or furigana.
  if (/^\S+\s+[(（[【]|[一-鿿]\[/.test(line)) return [line];
  // `1 ice cream アイスクリーム`
  const [, number = "", english, japanese] = BEFORE_JAPANESE.exec(tokens.join(" ")) ?? [];
  if (english && japanese) return [number, english, japanese].filter(Boolean);
  const wide = line.replace(BULLET, "").split(/\s{2,}/);
  if (wide.length > 1) return wide;
  const rest = tokens.findIndex((token, i) => i > 0 && /^[^\u3000-\uffff]/.test(token));
  return rest < 0 ? tokens : [...tokens.slice(0, rest), tokens.slice(rest).join(" ")];
}

function* looseRows(
  text: string,
  split: (line: string) => string[],
): Generator<[number, string[]]> {
  for (const [line, [cell = ""]] of separatedRows(text, "\0")) {
    yield [line, !cell || cell.startsWith("#") ? [cell] : split(cell.trim())];
  }
}

/** Quizlet can put a whole set on one line, with `;` after each card. */
function cardRows(text: string): [number, string[]][] | undefined {
  const set = text.trim();
  const separator = set.includes("\t") ? "\t" : ",";
  if (set.includes("\n") || set.includes(`${separator}"`)) return undefined;
  const pieces = set.split(/;(?! )/, MAX_LINES).filter(Boolean);
  const isCard = (piece: string) => piece.includes(separator);
  if (!isCard(pieces[0] ?? "") || share(pieces, isCard) <= 0.5 || pieces.length < 2)
    return undefined;
  const line = text.slice(0, text.indexOf(set)).split("\n").length;
  const cards: [number, string[]][] = [];
  for (const piece of pieces) {
    const at = piece.indexOf(separator);
    const last = cards.at(-1)?.[1];
    if (at >= 0) cards.push([line, [piece.slice(0, at), piece.slice(at + 1)]]);
    else if (last) last[1] += `;${piece}`;
  }
  return cards;
}

function splitRows(
  text: string,
  declared: string | undefined,
): { rows: Iterable<[number, string[]]>; separator?: string } {
  // The line that declares a separator outlives a spreadsheet that saves the file with another.
  if (declared && declared !== " " && text.includes(declared))
    return { rows: separatedRows(text, declared) };
  const cards = cardRows(text);
  if (cards) return { rows: cards };
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"));
  if (share(lines, (line) => GLOSSARY_LINE.test(line)) > 0.7) {
    return { rows: looseRows(text, (line) => GLOSSARY_LINE.exec(line)?.slice(1) ?? [line]) };
  }
  if (share(lines, (line) => DICTIONARY_LINE.test(line)) > 0.7) {
    return { rows: looseRows(text, (line) => DICTIONARY_LINE.exec(line)?.slice(1) ?? [line]) };
  }
  const separator = findSeparator(text);
  if (separator) return { rows: separatedRows(text, separator), separator };
  if (lines.length === 1 && BARE_WORDS.test(lines[0] ?? "")) {
    return { rows: looseRows(text, (line) => line.split(/\s+/)) };
  }
  const spaced = share(lines, (line) => /\s/.test(line.replace(BULLET, ""))) > 0.6;
  return { rows: looseRows(text, spaced && !arePhrases(lines) ? splitAtSpaces : (line) => [line]) };
}

/** A spreadsheet quotes a cell with a separator in it, and pads short rows. People and Quizlet don't. */
function looseness(text: string, separator: string | undefined): Table["loose"] {
  if (!separator || !",;，、".includes(separator)) return undefined;
  const sample = `${text.slice(0, SAMPLE_LENGTH)}\n`;
  if (sample.includes(`${separator}"`) || sample.includes(`${separator}\n`)) return undefined;
  const isSpacedInProse = sample.split("\n").some((line) => {
    const [, second = " ", ...rest] = line.split(separator);
    return !second.startsWith(" ") && rest.some((cell) => cell.startsWith(" "));
  });
  return { separator, isSpacedInProse };
}

/** Anki's fields are HTML unless the file says otherwise. Its older exports say nothing at all. */
function cellReader(directives: ReadonlyMap<string, string>, body: string) {
  if (/^false$/i.test(directives.get("html")?.trim() ?? "")) return withoutSounds;
  const lines = body.slice(0, SAMPLE_LENGTH).split("\n").filter(Boolean);
  const isAnki = directives.size > 0 && !directives.has("sep");
  return isAnki || areHtml(lines) ? htmlToText : unguardCell;
}

/** Plain text, CSV, TSV and Anki's export. */
export function readText(text: string, maxRows: number): Table {
  const { directives, body } = readDirectives(text);
  const named = directives.get("separator") ?? directives.get("sep");
  const separator = named && (ANKI_SEPARATORS.get(named.trim().toLowerCase()) ?? named.charAt(0));
  // Anki says which of its columns are no fields: the deck, note type and id, and also the tags.
  const notFields = new Map(
    [...directives]
      .filter(([key]) => key.endsWith(" column") && key !== "tags column")
      .map(([key, at]) => [Number(at) - 1, key.replace(" column", "")]),
  );
  const fields = (cells: string[]) => cells.filter((_, i) => !notFields.has(i));
  const { rows, add } = rowCollector(maxRows);
  const unused = unusedCollector();
  const split = splitRows(body, separator);
  const toText = cellReader(directives, body);
  for (const [line, cells] of split.rows) {
    for (const [at, name] of notFields) if (cells[at]) unused.note(at, name, line, cells[at]);
    // No table is this wide: it is a list of words on one line.
    const isList = cells.length > MAX_COLUMNS && cells.filter(Boolean).length > MAX_COLUMNS;
    if (isList) for (const cell of cells) add(line, [cell]);
    else add(line, fields(cells).map(toText));
  }
  let names = directives.get("columns")?.split(split.separator ?? (separator || "\t"));
  const tagsAt = Number(directives.get("tags column")) - 1;
  if (tagsAt >= 0 && tagsAt < MAX_COLUMNS) {
    const given = names ?? [];
    const length = Math.max(given.length, tagsAt + 1);
    names = Array.from({ length }, (_, i) => (i === tagsAt ? "Tags" : (given[i] ?? "")));
  }
  const loose = looseness(body, split.separator);
  const table = { rows, names: names && fields(names), loose, unused: unused.columns() };
  return names ? table : (fromRecords(rows) ?? fromPairs(rows) ?? table);
}
