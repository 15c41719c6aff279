import { FILE_LIMITS, type FileLimits } from "@itsumoji/words/reader";

const MB = 1024 * 1024;

/** What a teacher's file may be. A curator's may be far larger. */
export const CLASS_FILE_LIMITS = {
  bytes: 2 * MB,
  rows: 5000,
  unpackedBytes: 10 * MB,
  text: 1_000_000,
} as const;

/** For one teacher. */
export const MOST_CLASS_LISTS = 50;

/** Those of a file, and how many words a list holds. */
export const limitsOf = (list: { readonly ofClass: boolean }): FileLimits & { words: number } =>
  list.ofClass
    ? { ...CLASS_FILE_LIMITS, words: CLASS_FILE_LIMITS.rows }
    : { ...FILE_LIMITS, words: 400_000 };
