export { exportEntries, writeCsv } from "./export";
export { COLUMN_USES } from "./layout/columns";
export {
  ENTRY_LIMITS,
  FILE_LIMITS,
  type FileLimits,
  MAX_COLUMNS,
  outgrowsText,
} from "./limits";
export { mergeInfo } from "./merge";
export type { RefusalReason } from "./read-row";
export { type Reading, type ReadOptions, readWords } from "./read-words";
export { UnreadableFile } from "./unreadable-file";
export { writeXlsx } from "./write-xlsx";
