import type { Entry } from "@itsumoji/core/game";
import { stringify } from "csv-stringify/sync";
import { strToU8, zipSync } from "fflate";
import { guardCell } from "./formula-guard";

const HEADER = ["word", "spellings", "meanings", "role"];
const TAGGED_HEADER = [...HEADER, "tags"];

export const isExportHeader = (cells: readonly string[]) =>
  [HEADER, TAGGED_HEADER].some((header) => header.join() === cells.join());

type Rows = readonly (readonly string[])[];

/** Excel needs the byte-order mark to read UTF-8. The later parts of a file go without. */
export function writeCsv(rows: Rows, { bom = true } = {}): Uint8Array {
  const guarded = rows.map((row) => row.map(guardCell));
  const options = { bom, record_delimiter: "\r\n", quoted_match: /[\n\t;]/ };
  return new TextEncoder().encode(stringify(guarded, options));
}

const escapeXml = (text: string) =>
  text
    .replace(/_(?=x[\da-f]{4}_)|[^\P{Cc}\n\t]|[\ufffe\uffff]/giu, (char) => {
      return `_x${char.charCodeAt(0).toString(16).padStart(4, "0").toUpperCase()}_`;
    })
    .replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`);

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats";

const relationships = (...targets: [type: string, path: string][]) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(
      ([type, path], i) =>
        `<Relationship Id="rId${i + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
    )
    .join("")}</Relationships>`;

const override = (path: string, type: string) =>
  `<Override PartName="/xl/${path}" ContentType="${TYPE}-officedocument.spreadsheetml.${type}+xml"/>`;

/** Format 49 is Text, so a cell stays text even after someone edits it. Style 2 is the header. */
const textStyle = (font: number) =>
  `<xf numFmtId="49" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>`;

const FIXED_PARTS = {
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="${TYPE}-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${override("workbook.xml", "sheet.main")}${override("worksheets/sheet1.xml", "worksheet")}${override("styles.xml", "styles")}</Types>`,
  "_rels/.rels": relationships(["officeDocument", "xl/workbook.xml"]),
  "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="words" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  "xl/_rels/workbook.xml.rels": relationships(
    ["worksheet", "worksheets/sheet1.xml"],
    ["styles", "styles.xml"],
  ),
  "xl/styles.xml": `<styleSheet ${MAIN}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders><cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs><cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>${textStyle(0)}${textStyle(1)}</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
};

function writeXlsx(rows: Rows): Uint8Array {
  const cell = (text: string, column: number, row: number) =>
    text &&
    `<c r="${"ABCDE"[column]}${row}" s="${row === 1 ? 2 : 1}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(text)}</t></is></c>`;
  const data = rows.map(
    (cells, i) =>
      `<row r="${i + 1}">${cells.map((text, at) => cell(text, at, i + 1)).join("")}</row>`,
  );
  const widths = [18, 22, 60, 10, 20].map(
    (width, i) => `<col min="${i + 1}" max="${i + 1}" width="${width}" style="1" customWidth="1"/>`,
  );
  const sheet = `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>${widths.join("")}</cols><sheetData>${data.join("")}</sheetData></worksheet>`;
  const parts = Object.entries({ ...FIXED_PARTS, "xl/worksheets/sheet1.xml": sheet });
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(
    Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(declaration + xml)])),
  );
}

/** A file that `readWords` reads back unchanged. Several spellings or meanings are lines of a cell. */
export function exportEntries(entries: readonly Entry[], format: "csv" | "xlsx"): Uint8Array {
  const isTagged = entries.some(({ tags }) => tags?.length);
  const rows = entries.map(({ word, spellings, meanings, role, tags = [] }) => [
    word,
    spellings.join("\n"),
    meanings.join("\n"),
    role,
    ...(isTagged ? [tags.join("\n")] : []),
  ]);
  return (format === "csv" ? writeCsv : writeXlsx)([isTagged ? TAGGED_HEADER : HEADER, ...rows]);
}
