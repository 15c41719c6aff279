export { givesAway } from "./clue";
export { soundsLike } from "./likeness";
export { askBy, type Nudge, nudgeFor, PROMPT_KINDS, type PromptKind, promptFor } from "./nudge";
