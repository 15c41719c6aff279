/** Where the quoted cell that opens at `start` closes, if a separator or line end follows there. */
function closingQuote(text: string, start: number, separator: string) {
  let quote = text.indexOf('"', start + 1);
  while (quote >= 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
  if (quote < 0) return undefined;
  let end = quote + 1;
  while (text[end] === " ") end++;
  const closes = end === text.length || text[end] === "\n" || text[end] === separator;
  return closes ? { quote, end } : undefined;
}

/**
 * Splits RFC 4180 text whose lines end in `\n`. A quote that does not close properly is an ordinary
 * character. CSV libraries either stop there, or swallow the rows after it without a word.
 */
export function* separatedRows(text: string, separator: string): Generator<[number, string[]]> {
  let [at, line, firstLine] = [0, 1, 1];
  let cells: string[] = [];
  while (at <= text.length) {
    while (text[at] === " ") at++;
    const quoted = text[at] === '"' ? closingQuote(text, at, separator) : undefined;
    let end = quoted?.end ?? at;
    if (quoted) {
      const cell = text.slice(at + 1, quoted.quote);
      for (let i = cell.indexOf("\n"); i >= 0; i = cell.indexOf("\n", i + 1)) line++;
      cells.push(cell.replaceAll('""', '"'));
    } else {
      while (end < text.length && text[end] !== separator && text[end] !== "\n") end++;
      cells.push(text.slice(at, end));
    }
    if (text[end] !== separator) {
      yield [firstLine, cells];
      cells = [];
      firstLine = ++line;
    }
    at = end + 1;
  }
}
