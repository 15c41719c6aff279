// A workbook stores dates, times and percentages as bare numbers. Only a cell's style tells them apart.
import { DAY_MS } from "@itsumoji/core/calendar";
import { attribute, elements } from "./xml";

type Kind = "date" | "time" | "percent" | undefined;

/** The text of a number, given its cell's style. */
export type ShowNumber = (value: string, style: number) => string;

/** The ranges of ids that a workbook need not define. Those from 27 to 58 are mostly East Asian. */
const BUILT_IN: readonly [first: number, last: number, Kind][] = [
  [9, 10, "percent"],
  [14, 17, "date"],
  [18, 21, "time"],
  [22, 22, "date"],
  [27, 31, "date"],
  [32, 33, "time"],
  [34, 36, "date"],
  [45, 47, "time"],
  [50, 58, "date"],
];

const [EPOCH_1900, EPOCH_1904] = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
const YEAR_10000 = Date.UTC(10_000, 0, 1);

function kindOf(code: string): Kind {
  const symbols = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  if (/[yd]/i.test(symbols)) return "date";
  if (/[hs]/i.test(symbols)) return "time";
  if (/m/i.test(symbols)) return "date";
  return symbols.includes("%") ? "percent" : undefined;
}

/** A spreadsheet shows 15 digits, and stores 8.3 as 8.3000000000000007. */
const shown = (number: number) => String(Number(number.toPrecision(15)));

export function numberFormats(styles: string, isFrom1904: boolean): ShowNumber {
  const defined = new Map<number, Kind>();
  const [formats] = elements(styles, "numFmts");
  for (const { attributes } of elements(formats?.body ?? "", "numFmt")) {
    const id = Number(attribute(attributes, "numFmtId"));
    defined.set(id, kindOf(attribute(attributes, "formatCode") ?? ""));
  }
  const [cellStyles] = elements(styles, "cellXfs");
  const kinds = Array.from(elements(cellStyles?.body ?? "", "xf"), ({ attributes }) => {
    const id = Number(attribute(attributes, "numFmtId"));
    if (defined.has(id)) return defined.get(id);
    return BUILT_IN.find(([first, last]) => first <= id && id <= last)?.[2];
  });
  return (value, style) => {
    const [number, kind] = [Number(value), kinds[style]];
    if (!Number.isFinite(number)) return value;
    if (kind === "percent") return `${shown(number * 100)}%`;
    const time = (isFrom1904 ? EPOCH_1904 : EPOCH_1900) + Math.round(number * DAY_MS);
    if (!kind || number < 0 || time >= YEAR_10000) return shown(number);
    const iso = new Date(time).toISOString();
    return kind === "date" ? iso.slice(0, 10) : iso.slice(11, 19).replace(/:00$/, "");
  };
}
