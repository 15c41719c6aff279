export { type Nudge, nudgeFor } from "./nudge";
