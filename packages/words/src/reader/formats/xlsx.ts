import { posix } from "node:path";
import type { FileLimits } from "../limits";
import type { Table } from "../table";
import { UnreadableFile } from "../unreadable-file";
import { numberFormats } from "./numbers";
import { readSheet, stringOf } from "./sheet";
import { attribute, elements, xmlOf } from "./xml";
import type { Zip } from "./zip";

/** A workbook may hold this many times a list's text, since some of its columns go unused. */
const TEXT_SLACK = 5;

/** The parts that a part refers to, each by its path in the archive. "" is the archive itself. */
function relationsOf(zip: Zip, part: string) {
  const { dir, base } = posix.parse(part);
  const [file] = zip.unpack([posix.join(dir, "_rels", `${base}.rels`)]);
  return Array.from(elements(file ? xmlOf(file) : "", "Relationship"), ({ attributes }) => {
    const target = attribute(attributes, "Target") ?? "";
    return {
      id: attribute(attributes, "Id"),
      kind: attribute(attributes, "Type")?.split("/").at(-1),
      path: posix.resolve("/", dir, target.replaceAll("\\", "/")).slice(1),
    };
  });
}

/** Every visible sheet that holds something, and the names of the hidden ones. */
export function readXlsx(zip: Zip, limits: FileLimits): { tables: Table[]; hidden: string[] } {
  const main = relationsOf(zip, "").find(({ kind }) => kind === "officeDocument");
  const path = main?.path.endsWith(".xml") ? main.path : "xl/workbook.xml";
  const [workbook] = zip.unpack([path]);
  const book = workbook ? xmlOf(workbook) : "";
  const sheets = Array.from(elements(book, "sheet"), ({ attributes }) => ({
    id: attribute(attributes, "id"),
    name: attribute(attributes, "name") ?? "",
    isHidden: /hidden/i.test(attribute(attributes, "state") ?? ""),
  }));
  if (sheets.length === 0) throw new UnreadableFile("unknown-format");

  const relations = relationsOf(zip, path);
  const paths = new Map(relations.map(({ id, path }) => [id, path]));
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const [shared, styles, ...parts] = zip.unpack([
    relations.find(({ kind }) => kind === "sharedStrings")?.path ?? "xl/sharedStrings.xml",
    relations.find(({ kind }) => kind === "styles")?.path ?? "xl/styles.xml",
    ...visible.map(({ id }) => paths.get(id) ?? ""),
  ]);
  const strings = Array.from(elements(shared ? xmlOf(shared) : "", "si"), ({ body }) =>
    stringOf(body),
  );
  const [properties] = elements(book, "workbookPr");
  const date1904 = attribute(properties?.attributes ?? "", "date1904");
  const isFrom1904 = date1904 === "1" || date1904 === "true";
  const showNumber = numberFormats(styles ? xmlOf(styles) : "", isFrom1904);

  let spent = 0;
  function spend(characters: number): void {
    spent += characters;
    if (spent > limits.text * TEXT_SLACK) throw new UnreadableFile("too-much-text", limits.text);
  }
  return {
    tables: visible
      .map(({ name }, i) => ({
        name,
        rows: readSheet(xmlOf(parts[i]), { strings, showNumber }, limits.rows, spend),
      }))
      .filter(({ rows }) => rows.length > 0),
    hidden: sheets.filter(({ isHidden }) => isHidden).map(({ name }) => name),
  };
}
