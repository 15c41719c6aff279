import type { Suggestion } from "../solver/api";
import type { Recommendation } from "./api";

/** The best familiar guess and the best of all, valued by the same strategy. */
export interface Leaders {
  readonly choice: Suggestion;
  readonly best: Suggestion;
  readonly proved: boolean;
}

export const named = ({ choice, best, proved }: Leaders): Recommendation => ({
  choice: choice.word,
  best: best.word,
  proved,
});
