export { blockWord, unblockWord } from "./blocks";
export { pinPuzzle, recordLook, redrawPuzzle, swapPuzzles } from "./curation";
export { type Publication, publishVersion } from "./publish";
export { ensureSchedule, puzzleOn } from "./puzzles";
export { DAYS_AHEAD, lockList } from "./schedule";
