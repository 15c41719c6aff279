const MB = 1024 * 1024;

/** What a learner's own file may be, and how many of its words fall due each day. */
export const BOOK_FILES = {
  limits: { bytes: 5 * MB, rows: 10_000, unpackedBytes: 40 * MB, text: 1_000_000 },
  wordsADay: 20,
} as const;
