import type { Entry } from "@itsumoji/core/game";
import { stringify } from "csv-stringify/sync";
import { guardCell } from "./formula-guard";
import { writeXlsx } from "./write-xlsx";

const HEADER = ["word", "spellings", "meanings", "role"];
const TAGGED_HEADER = [...HEADER, "tags"];

export const isExportHeader = (cells: readonly string[]) =>
  [HEADER, TAGGED_HEADER].some((header) => header.join() === cells.join());

/** Keeps the place of a spelling that has no meaning, among others that have. */
export const NO_MEANING = "—";

type Rows = readonly (readonly string[])[];

/** Excel needs the byte-order mark to read UTF-8. The later parts of a file go without. */
export function writeCsv(rows: Rows, { bom = true } = {}): Uint8Array {
  const guarded = rows.map((row) => row.map(guardCell));
  const options = { bom, record_delimiter: "\r\n", quoted_match: /[\n\t;]/ };
  return new TextEncoder().encode(stringify(guarded, options));
}

/** A file that `readWords` reads back unchanged. Several spellings or meanings are lines of a cell. */
export function exportEntries(entries: readonly Entry[], format: "csv" | "xlsx"): Uint8Array {
  const isTagged = entries.some(({ tags }) => tags?.length);
  const rows = entries.map(({ word, spellings, meanings, role, tags = [] }) => [
    word,
    spellings.join("\n"),
    meanings.map((it) => it || NO_MEANING).join("\n"),
    role,
    ...(isTagged ? [tags.join("\n")] : []),
  ]);
  const table = [isTagged ? TAGGED_HEADER : HEADER, ...rows];
  if (format === "csv") return writeCsv(table);
  return writeXlsx([{ name: "words", widths: [18, 22, 60, 10, 20], rows: table }]);
}
