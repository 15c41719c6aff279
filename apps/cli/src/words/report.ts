// What `words check` says of a file, beside its words.
import type { Reading, RefusalReason } from "@itsumoji/words/reader";

const REASONS: Record<RefusalReason, string> = {
  affix: "an affix, not a word",
  pattern: "a pattern with a gap to fill: write the phrase out",
  "no-reading": "kanji with no reading",
  "several-readings": "kanji with several common readings",
  spaced: "a space parts two words: remove it, or put a comma there",
  digit: "has a digit: spell the number out",
  accent: "has an accent: write the plain letter",
  "other-script": "has letters of another script: write it in the list's own",
  "not-letters": "has a sign that cannot be typed: remove it, or spell it out",
  "wrong-length": "has another length",
  "no-word": "no word in this row",
  "too-long": "its spellings or meanings are too many or too long",
  "unknown-role": 'the role is neither "answer" nor "guess"',
  formula: "a formula with no saved value: open the workbook in a spreadsheet and save it",
  title: "a title or header",
  total: "a total",
  comment: "a comment",
  "other-sheet": "another sheet, which was not read",
  "hidden-sheet": "a hidden sheet, which was not read",
};

const quoted = (text: string | undefined) => JSON.stringify(text);

export const rejectionsOf = ({ refused }: Reading) =>
  refused.map(({ question, ...it }) => ({
    ...it,
    reason:
      REASONS[it.reason] + (question ? `: write ${question.readings.join(" or ")} beside it` : ""),
  }));

/** What was chosen for the file, each part of which an option can change. */
export function describeLayout({ format, encoding, sheets, layout, headers, unused }: Reading) {
  const { sheet, across, headerLine, columns } = layout;
  const header = across ? `header in column ${headerLine}` : `header on line ${headerLine}`;
  const file = [
    format,
    encoding,
    sheets.length > 0 && `${format === "deck" ? "note type" : "sheet"} ${quoted(sheets[sheet])}`,
    across && "words across the page",
    headerLine > 0 ? header : "no header",
  ];
  const uses = columns.map((use, at) => {
    const holds = use === "ignore" && unused.find(({ column }) => column === at + 1)?.holds;
    return `${headers[at] ? quoted(headers[at]) : at + 1} ${use}${holds ? ` (${holds})` : ""}`;
  });
  return [`read as ${file.filter(Boolean).join(", ")}`, `columns: ${uses.join(", ")}`];
}

export function describeRest(reading: Reading): string[] {
  const { words, repeats, refused, unused, otherLanguage, layout, headers } = reading;
  const column = layout.columns.indexOf("word");
  const source = quoted(headers[column] || `column ${column + 1}`);
  return [
    ...rejectionsOf(reading).map(
      ({ line, text, reason }) => `line ${line}: ${quoted(text)}: ${reason}`,
    ),
    ...words
      .filter(({ lookedUp }) => lookedUp)
      .map(
        ({ line, word, spellings }) =>
          `line ${line}: ${quoted(spellings[0])}: looked up as ${word}`,
      ),
    ...unused.map(
      ({ name, column, cells, line, text }) =>
        `column ${name ? quoted(name) : column} is not used: ${cells} cells, such as ${quoted(text)} on line ${line}`,
    ),
    ...(otherLanguage
      ? [`the file seems to be in another language: try --language ${otherLanguage}`]
      : []),
    `${words.length} words from ${source}, ${repeats.length} repeats merged, ${refused.length} refused`,
  ];
}
