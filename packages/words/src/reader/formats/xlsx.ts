import { type FileLimits, MAX_COLUMNS } from "../limits";
import { decodeEntities } from "../markup";
import { rowCollector, type Table } from "../table";
import { UnreadableFile } from "../unreadable-file";
import { openZip } from "./zip";

// Spreadsheet libraries build a styled object for every cell, and unpack without a bound. Only the
// text is needed here, so the XML is scanned once.

/** Each element of one name, with or without a prefix. None of those we read nests in itself. */
function* elements(xml: string, name: string): Generator<{ attributes: string; body: string }> {
  const opening = new RegExp(`<((?:\\w{1,20}:)?${name})(?=[\\s/>])([^<>]*)>`, "g");
  for (let match = opening.exec(xml); match; match = opening.exec(xml)) {
    const [, tag, attributes = ""] = match;
    const end = attributes.endsWith("/")
      ? opening.lastIndex
      : xml.indexOf(`</${tag}>`, opening.lastIndex);
    if (end < 0) throw new UnreadableFile("damaged-workbook");
    yield { attributes, body: xml.slice(opening.lastIndex, end) };
    opening.lastIndex = end;
  }
}

function attribute(name: string): (attributes: string) => string | undefined {
  const pattern = new RegExp(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`);
  return (attributes) => {
    const match = pattern.exec(attributes);
    return match ? decodeEntities(match[1] ?? match[2] ?? "") : undefined;
  };
}
const [reference, cellType] = [attribute("r"), attribute("t")];

const unescapeText = (xml: string) =>
  decodeEntities(xml).replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );

/** Japanese Excel stores what was typed into the IME after the text, in `rPh`. It is no part of it. */
function stringOf(xml: string): string {
  const phonetic = xml.search(/<(?:\w{1,20}:)?rPh\b/);
  const runs = (phonetic < 0 ? xml : xml.slice(0, phonetic)).matchAll(
    /<(?:\w{1,20}:)?t(?:\s[^<>]*)?>([^<]*)/g,
  );
  return unescapeText(Array.from(runs, (run) => run[1]).join("")).replace(/\r\n?/g, "\n");
}

function cellText(type: string | undefined, body: string, strings: readonly string[]): string {
  if (type === "inlineStr") return stringOf(body);
  const value = /<(?:\w{1,20}:)?v(?:\s[^<>]*)?>([^<]*)/.exec(body)?.[1];
  if (!value) return "";
  if (type === "s") return strings[Number(value)] ?? "";
  // Excel turns the words "true" and "false" into values.
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  return unescapeText(value);
}

function columnIndex(cellReference: string): number {
  const letters = /^[A-Z]*/.exec(cellReference)?.[0] ?? "";
  return [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function readSheet(xml: string, strings: readonly string[], maxRows: number) {
  const { rows, add } = rowCollector(maxRows);
  let line = 0;
  for (const row of elements(xml, "row")) {
    line = Number(reference(row.attributes)) || line + 1;
    const cells: string[] = [];
    let column = -1;
    for (const { attributes, body } of elements(row.body, "c")) {
      const at = reference(attributes);
      column = at ? columnIndex(at) : column + 1;
      const text = cellText(cellType(attributes), body, strings);
      if (!text) continue;
      if (column >= MAX_COLUMNS) throw new UnreadableFile("too-many-columns", MAX_COLUMNS);
      while (cells.length < column) cells.push("");
      cells[column] = text;
    }
    add(line, cells);
  }
  return rows;
}

/** Every visible sheet that holds something. */
export function readXlsx(bytes: Uint8Array, limits: FileLimits): Table[] {
  const unpack = openZip(bytes, limits.unpackedBytes);
  const workbook = unpack("xl/workbook.xml");
  if (workbook === undefined) throw new UnreadableFile("unknown-format");
  const paths = new Map<string | undefined, string>();
  for (const { attributes } of elements(
    unpack("xl/_rels/workbook.xml.rels") ?? "",
    "Relationship",
  )) {
    const target = attribute("Target")(attributes) ?? "";
    paths.set(
      attribute("Id")(attributes),
      target.startsWith("/") ? target.slice(1) : `xl/${target}`,
    );
  }
  const shared = elements(unpack("xl/sharedStrings.xml") ?? "", "si");
  const strings = Array.from(shared, ({ body }) => stringOf(body));
  return [...elements(workbook, "sheet")]
    .filter(({ attributes }) => !/hidden/i.test(attribute("state")(attributes) ?? ""))
    .map(({ attributes }) => {
      const xml = unpack(paths.get(attribute("id")(attributes)) ?? "");
      if (xml === undefined) throw new UnreadableFile("damaged-workbook");
      const name = attribute("name")(attributes) ?? "";
      return { name, rows: readSheet(xml, strings, limits.rows) };
    })
    .filter(({ rows }) => rows.length > 0);
}
