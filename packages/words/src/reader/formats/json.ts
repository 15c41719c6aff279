import { namedColumn } from "../layout/column-names";
import { MAX_COLUMNS } from "../limits";
import { areHtml, htmlToText } from "../markup";
import { rowCollector, share, type Table } from "../table";
import { UnreadableFile } from "../unreadable-file";

/** A scalar has `text`, and an array or object has `items`. An object's items have a `key`. */
interface Value {
  readonly line: number;
  readonly key: string | undefined;
  readonly text?: string;
  readonly items?: Value[];
}

const MAX_DEPTH = 16;
const VALUES_PER_ROW = 12;

/**
 * `JSON.parse` cannot say on which line a word stood. This can, and it also takes JSON Lines,
 * comments and trailing commas.
 */
function parse(source: string, maxRows: number): Value[] {
  const tokens = /\s+|\/\/.*|\/\*[\s\S]*?\*\/|("[^"\\\n]*(?:\\.[^"\\\n]*)*"|[-+.\w]+|[[\]{}:,])/y;
  let [line, values] = [1, 0];
  let token: string | undefined;
  const malformed = () => new UnreadableFile("bad-json", line);

  function nextMatch() {
    try {
      return tokens.exec(source);
    } catch {
      // A string of millions of escapes overflows the pattern's stack.
      return null;
    }
  }
  function advance(): void {
    for (token = undefined; token === undefined && tokens.lastIndex < source.length; ) {
      const match = nextMatch();
      if (!match) throw malformed();
      token = match[1];
      if (token === undefined) line += match[0].split("\n").length - 1;
    }
  }
  function take(expected: string): boolean {
    if (token !== expected) return false;
    advance();
    return true;
  }
  function scalar(): string {
    let text: string;
    try {
      text = /^(?:NaN|-?Infinity)$/.test(token ?? "") ? "" : String(JSON.parse(token ?? "") ?? "");
    } catch {
      throw malformed();
    }
    advance();
    return text;
  }
  function value(depth: number, key?: string): Value {
    if (++values > maxRows * VALUES_PER_ROW) throw new UnreadableFile("too-many-rows", maxRows);
    if (depth > MAX_DEPTH) throw malformed();
    const start = line;
    const close = take("[") ? "]" : take("{") ? "}" : undefined;
    if (!close) return { line: start, key, text: scalar() };
    const items: Value[] = [];
    while (!take(close)) {
      const name = close === "}" ? scalar() : undefined;
      if (name !== undefined && !take(":")) throw malformed();
      items.push(value(depth + 1, name));
      if (!take(",") && token !== close) throw malformed();
    }
    return { line: start, key, items };
  }

  const documents: Value[] = [];
  for (advance(); token !== undefined; take(",")) documents.push(value(0));
  return documents;
}

const isObject = (value: Value) => value.items?.[0]?.key !== undefined;
const isArray = (value: Value) => value.items !== undefined && !isObject(value);
const textOf = (value: Value): string => value.text ?? (value.items ?? []).map(textOf).join("\n");
const LIST_KEY = /^(words?|entries|items|data|list|vocab\w*|cards|notes|answers|\w*guesses|単語)$/i;

/** Topics are few and hold many bare words, where a dictionary's keys are many and hold a few meanings. */
function areTopics(lists: readonly Value[]): boolean {
  const texts = lists.flatMap(({ items = [] }) => items.map(textOf));
  const isLatin = (text = "") => /^[a-z]/i.test(text);
  const isOneScript = lists.every(
    ({ key, items = [] }) => isLatin(key) === isLatin(items[0]?.text),
  );
  const least = Math.max(isOneScript ? 2 : 4, lists.length / 4);
  return texts.length >= least * lists.length && share(texts, (it) => /^\S+$/.test(it)) > 0.7;
}

/** A list of words, such as `"lesson1": […]`, and not the meanings of the word that is its key. */
const isWordList = ({ key = "", items = [] }: Value) =>
  LIST_KEY.test(key) || /\d/.test(key) || items.some(isObject);

/** A word of a topic or lesson, with that as its tag. */
function tagged(item: Value, text = ""): Value {
  if (isArray(item) || LIST_KEY.test(text)) return item;
  const fields = item.items ?? [{ ...item, key: "word" }];
  const { line, key } = item;
  return { line, key, items: [...fields, { line, key: "tag", text }] };
}

/** The words of `{"name": "Unit 1", "words": […]}`. Any other record is itself a word. */
function unitWords(record: Value): Value[] {
  const { items = [] } = record;
  const list = items.find((it) => isArray(it) && /^(?:words|vocab\w*|cards)$/i.test(it.key ?? ""));
  if (!list?.items) return [record];
  const name = items.find((it) => /name|title|topic|category|unit|lesson/i.test(it.key ?? ""));
  const isWord = items.some(({ key = "", text }) => text && namedColumn(key) === "term");
  return name?.text && !isWord ? list.items.map((it) => tagged(it, name.text)) : [record];
}

/** The rows are the root's items, or those of the arrays that it wraps: `{"words": […]}`. */
function findRecords(root: Value): Value[] {
  const items = root.items ?? [root];
  if (!isObject(root)) return items;
  const arrays = items.filter(isArray);
  const isByTopic = arrays.length * 4 >= items.length && areTopics(arrays);
  const lists = isByTopic ? arrays : arrays.filter(isWordList);
  // Beside its words a file may list its lessons. Among lists of one or two, 単語 is only a word.
  const named = lists.filter(({ key = "", items = [] }) => LIST_KEY.test(key) && items.length > 2);
  if (named.length > 0) return named.flatMap((list) => list.items ?? []);
  // The key of several objects may be their word, as in `"相": [{"reading": "あい"}]`.
  const keyed = ({ key, items = [] }: Value) =>
    items.map((it) => (!isObject(it) ? tagged(it, key) : lists.length > 1 ? { ...it, key } : it));
  if (lists.length > 0) return lists.flatMap(keyed);
  const objects = items.filter(isObject);
  const wraps = (it: Value) =>
    LIST_KEY.test(it.key ?? "") ||
    (objects.length === 1 && !!it.items?.every(({ items }) => items));
  const inner = items.length < 10 && objects.find(wraps);
  return inner ? findRecords(inner) : items;
}

/** Each scalar with the path of its keys, so that `senses.example` is a column apart from `senses.gloss`. */
function fieldsOf({ text, items = [] }: Value, path: string): [string, string][] {
  if (text !== undefined) return [[path, text]];
  return items.flatMap((it) => fieldsOf(it, [path, it.key].filter(Boolean).join(".")));
}

export function readJson(source: string, maxRows: number): Table {
  const documents = parse(source, maxRows);
  const [root] = documents;
  const records = (root && documents.length === 1 ? findRecords(root) : documents).flatMap(
    unitWords,
  );
  const { rows, add } = rowCollector(maxRows);
  const columns = new Map<string, number>();
  const columnOf = (name: string) => {
    const folded = name.trim().toLowerCase();
    if (!columns.has(folded)) columns.set(folded, columns.size);
    if (columns.size > MAX_COLUMNS) throw new UnreadableFile("too-many-columns", MAX_COLUMNS);
    return columns.get(folded) ?? 0;
  };
  const toText = areHtml(records.slice(0, 200).map(textOf)) ? htmlToText : String;
  const hasNames = records.some(isObject);
  for (const record of records) {
    // In `{"crane": "a bird"}` the key is a cell too.
    const key = record.key === undefined ? [] : [record.key];
    if (!hasNames) {
      const cells = record.key === undefined && record.items ? record.items : [record];
      add(record.line, [...key, ...cells.map((it) => toText(textOf(it)))]);
      continue;
    }
    const cells: string[] = [];
    for (const name of key) cells[columnOf("key")] = name;
    for (const [name, text] of fieldsOf(record, isObject(record) ? "" : "word")) {
      // Keys that differ in each record would never end.
      const at = columnOf(columns.size < MAX_COLUMNS / 2 ? name : name.replace(/\..*/, ""));
      cells[at] = cells[at] ? `${cells[at]}\n${text}` : text;
    }
    add(
      record.line,
      Array.from(cells, (cell) => toText(cell ?? "")),
    );
  }
  return { rows, names: hasNames ? [...columns.keys()] : undefined };
}
