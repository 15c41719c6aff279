export {
  type ClassFile,
  classListsOf,
  deleteClassList,
  planNewList,
  previewNewList,
} from "./class-lists";
export { clearClassWord, findClassWord } from "./class-words";
export type { Upload } from "./import/compare";
export { importBodyBytes, importInput } from "./import/upload";
export { line } from "./inputs";
export { CLASS_FILE_LIMITS } from "./limits";
export {
  closedDays,
  createList,
  findOpenList,
  listId,
  openList,
  openPlayedList,
  type PublishedList,
  playersLists,
  presentList,
  published,
} from "./lists";
export { blockWord } from "./schedule/blocks";
export { fourDailyOn } from "./schedule/four-daily";
export { publishVersion } from "./schedule/publish";
export { ensureSchedule, puzzleOn } from "./schedule/puzzles";
export { packVersion } from "./versions/pack";
export {
  loadCorrected,
  loadTags,
  loadVersion,
  playedAnswers,
  type Version,
} from "./versions/versions";
export { listLength, listRules } from "./words/entries";
export { asWritten, withLikelySource } from "./words/source";
