export {
  blockWord,
  ensureSchedule,
  publishVersion,
  puzzleOn,
  recordLook,
  unblockWord,
} from "../lists";
