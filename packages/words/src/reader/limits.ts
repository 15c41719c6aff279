import type { Entry } from "@itsumoji/core/game";

export interface FileLimits {
  readonly bytes: number;
  /** Rows below the header, and also the words that they hold. */
  readonly rows: number;
  /** What the parts of an xlsx file that we read may grow to. */
  readonly unpackedBytes: number;
  /** The `textSize` of all of a list's entries together. */
  readonly text: number;
}

const MB = 1024 * 1024;

export const FILE_LIMITS: FileLimits = {
  bytes: 20 * MB,
  rows: 300_000,
  unpackedBytes: 200 * MB,
  text: 20_000_000,
};

const lengthOf = (texts: readonly string[]) => texts.reduce((sum, { length }) => sum + length, 0);

/** An entry's characters. A cell that a workbook stores once counts for each entry that has it. */
export const textSize = ({ word, spellings, meanings, tags = [] }: Omit<Entry, "role">) =>
  word.length + lengthOf(spellings) + lengthOf(meanings) + lengthOf(tags);

/** Whether changes take a list past its limit. One that is past it already may still shrink. */
export function outgrowsText(
  entries: ReadonlyMap<string, Entry>,
  changes: readonly { readonly before: Entry | null; readonly after: Entry | null }[],
  limit: number = FILE_LIMITS.text,
): boolean {
  const sizeOf = (entry: Entry | null) => (entry ? textSize(entry) : 0);
  let size = changes.reduce((sum, { before, after }) => sum + sizeOf(after) - sizeOf(before), 0);
  if (size <= 0) return false;
  for (const entry of entries.values()) size += textSize(entry);
  return size > limit;
}

export const MAX_COLUMNS = 200;

/** Empty ones included. A spreadsheet may save all of its 1,048,576 rows. */
export const MAX_LINES = 2_000_000;

/** How far down a header may stand. */
export const MAX_TITLE_ROWS = 30;

/** What one entry may hold, whether it is imported or typed. */
export const ENTRY_LIMITS = {
  spellings: 30,
  spellingLength: 100,
  meanings: 30,
  meaningLength: 1000,
  tags: 50,
  tagLength: 100,
} as const;
