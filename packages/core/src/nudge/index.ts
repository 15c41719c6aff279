export { givesAway } from "./clue";
export { soundsLike } from "./likeness";
export { type Nudge, nudgeFor } from "./nudge";
export { PROMPT_KINDS, type PromptKind, promptFor } from "./prompt";
