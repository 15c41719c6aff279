import { strToU8, zipSync } from "fflate";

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

const STYLES = `<styleSheet ${MAIN}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders><cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs><cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>${textStyle(0)}${textStyle(1)}</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

export interface Sheet {
  readonly name: string;
  /** Of each column, in characters. */
  readonly widths: readonly number[];
  /** The first is the header. A string is always text, and never a formula. */
  readonly rows: readonly (readonly (string | number)[])[];
}

const columnName = (index: number): string =>
  (index < 26 ? "" : columnName(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

function cell(value: string | number, column: number, row: number): string {
  const place = `r="${columnName(column)}${row}"`;
  if (typeof value === "number") return `<c ${place}><v>${value}</v></c>`;
  const text = `<is><t xml:space="preserve">${escapeXml(value)}</t></is>`;
  return value && `<c ${place} s="${row === 1 ? 2 : 1}" t="inlineStr">${text}</c>`;
}

function worksheet({ widths, rows }: Sheet): string {
  const data = rows.map(
    (cells, i) => `<row r="${i + 1}">${cells.map((it, at) => cell(it, at, i + 1)).join("")}</row>`,
  );
  // What is typed into a column of text stays text, and into one of figures is a number.
  const style = (i: number) => (rows.some((row) => typeof row[i] === "number") ? 0 : 1);
  const columns = widths.map(
    (width, i) =>
      `<col min="${i + 1}" max="${i + 1}" width="${width}" style="${style(i)}" customWidth="1"/>`,
  );
  return `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>${columns.join("")}</cols><sheetData>${data.join("")}</sheetData></worksheet>`;
}

export function writeXlsx(sheets: readonly Sheet[]): Uint8Array {
  const path = (i: number) => `worksheets/sheet${i + 1}.xml`;
  const listed = sheets.map(
    ({ name }, i) => `<sheet name="${escapeXml(name)}" sheetId="${i + 1}" r:id="rId${i + 1}"/>`,
  );
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="${TYPE}-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${override("workbook.xml", "sheet.main")}${sheets.map((_, i) => override(path(i), "worksheet")).join("")}${override("styles.xml", "styles")}</Types>`,
    "_rels/.rels": relationships(["officeDocument", "xl/workbook.xml"]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships(
      ...sheets.map((_, i): [string, string] => ["worksheet", path(i)]),
      ["styles", "styles.xml"],
    ),
    "xl/styles.xml": STYLES,
    ...Object.fromEntries(sheets.map((sheet, i) => [`xl/${path(i)}`, worksheet(sheet)])),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, xml]) => [name, strToU8(declaration + xml)]),
    ),
  );
}
