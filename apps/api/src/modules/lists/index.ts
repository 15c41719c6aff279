export {
  type ClassFile,
  classListsOf,
  deleteClassList,
  planNewList,
  previewNewList,
} from "./class-lists";
export { clearClassWord, findClassWord } from "./class-words";
export { importBodyBytes, importInput } from "./import/upload";
export { line } from "./inputs";
export { CLASS_FILE_LIMITS } from "./limits";
export {
  blockedWords,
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
export { bySpelling, listVersion, lookUp, wordText } from "./look-up/words";
export { blockWord } from "./schedule/blocks";
export { fourDailyOn } from "./schedule/four-daily";
export { publishVersion } from "./schedule/publish";
export { ensureSchedule, puzzleOn } from "./schedule/puzzles";
export { packVersion } from "./versions/pack";
export { loadTags, playedAnswers } from "./versions/tags";
export {
  loadAllCorrected,
  loadCorrected,
  loadVersion,
  type Version,
} from "./versions/versions";
export { listLength, listRules, naturalOrder } from "./words/entries";
export { asWritten, withLikelySource } from "./words/source";
