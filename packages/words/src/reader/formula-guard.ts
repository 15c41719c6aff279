// A spreadsheet runs a CSV cell that starts with one of these signs. An apostrophe before it keeps
// it text. Cells that already start with apostrophes get one more, so that the guard can be undone.
const FORMULA = /^'*[=+\-@＝＋－＠]/;

export const guardCell = (cell: string) => (FORMULA.test(cell) ? `'${cell}` : cell);

export const unguardCell = (cell: string) =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
