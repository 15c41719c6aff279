import { MAX_WORDS } from "../solver/lexicon";

export const LIST_FILE_LIMITS = { bytes: 8 * 1024 * 1024, words: MAX_WORDS } as const;
