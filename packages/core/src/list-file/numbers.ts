const NUMBER = /^[-+]?(?=[.,]?\d)[\d.,' ]+(?:e[-+]?\d+)?\s*%?$/i;

export const isNumber = (cell = "") => NUMBER.test(cell.normalize("NFKC"));

/** A number that can only be read with this decimal mark, such as `0,5` or `1.200.000`. */
const PROOF = {
  ",": /^\+?0?,|,(?!\d{3}(?![\de]))|\d{4},|\..*[.,]/i,
  ".": /^\+?0?\.|\.(?!\d{3}(?![\de]))|\d{4}\.|,.*[.,]/i,
};
const GROUPED = /^\+?\d{1,3}(?:_\d{3})+(?:\.\d*)?$/;

/**
 * Reads a column of numbers, which share one decimal mark. A cell that is no number gives NaN.
 * Gives the index of a cell instead where its comma could be either: `1,200` beside `800`.
 */
export function readNumbers(column: readonly string[]): number[] | number {
  const cells = column.map((cell) => cell.normalize("NFKC"));
  const proves = (mark: "," | ".") => cells.some((cell) => PROOF[mark].test(cell));
  const isPointProved = proves(".");
  const mark = !isPointProved && proves(",") ? "," : ".";
  const unclear = cells.findIndex((cell) => cell.includes(","));
  // Where every number has the comma, either reading gives the same chances.
  const matters = cells.some((cell) => !cell.includes(",") && Number(cell) !== 0);
  if (mark === "." && !isPointProved && unclear >= 0 && matters) return unclear;
  return cells.map((cell) => {
    if (!NUMBER.test(cell)) return Number.NaN;
    const plain = cell
      .replace(/\s*%$/, "")
      .replace(/[.,' ]/g, (sign) => (sign === mark ? "." : "_"));
    const value = Number(GROUPED.test(plain) ? plain.replaceAll("_", "") : plain);
    return cell.endsWith("%") ? value / 100 : value;
  });
}
