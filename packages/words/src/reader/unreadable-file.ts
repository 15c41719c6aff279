const megabytes = (bytes: unknown) => `${Math.round((Number(bytes) / 2 ** 20) * 10) / 10} MB`;

const MESSAGES = {
  "file-empty": () => "The file has no rows.",
  "file-too-large": (limit) => `The file is larger than ${megabytes(limit)}. Split it up.`,
  "too-many-rows": (limit) => `The file has more than ${limit} rows or words. Split it up.`,
  "too-many-columns": (limit) => `The file has more than ${limit} columns. Delete the unused ones.`,
  "unpacks-too-large": (limit) =>
    `The file unpacks to more than ${megabytes(limit)}. Save the words alone, as CSV or text.`,
  "too-much-text": (limit) =>
    `The text is past a list's limit of ${Number(limit).toLocaleString("en")} characters. Shorten the meanings, or split the list.`,
  "damaged-deck": () => "The Anki deck is damaged or cut short. Export it again.",
  "old-excel": () => "This is an old or password-protected Excel file. Save it as xlsx or CSV.",
  "unknown-format": () => "This is not a text, CSV, TSV, xlsx, JSON or Anki file. Save it as one.",
  "damaged-workbook": () => "The workbook or deck is damaged or cut short. Save it again.",
  "bad-encoding": (line) =>
    `Line ${line} has bytes that are not valid text. Name the right encoding, or save the file as UTF-8.`,
  "bad-json": (line) => `The JSON is malformed or nested too deeply on line ${line}.`,
  "no-such-column": (detail) => `There is no column ${detail}.`,
} satisfies Record<string, (detail: string | number) => string>;

/** The file as a whole is refused. `detail` is the limit, line or name that the message cites. */
export class UnreadableFile extends Error {
  constructor(
    readonly problem: keyof typeof MESSAGES,
    readonly detail: string | number = "",
  ) {
    super(MESSAGES[problem](detail));
  }
}
