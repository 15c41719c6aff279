/** A place in a file. `line` counts from 1; in JSON it counts items. */
export interface Quoted {
  readonly line: number;
  readonly text: string;
}

/** Why a file is not a word list. */
export type ListProblem =
  | { readonly problem: "too-large" | "too-many" | "empty" | "not-text" | "bad-json" }
  | (Quoted & { readonly problem: "not-a-word" | "bad-length" })
  /** `length` is that of most of the file's words. */
  | (Quoted & { readonly problem: "mixed-length"; readonly length: number });

export type WeightsProblem =
  | ListProblem
  | { readonly problem: "no-answers" }
  | (Quoted & { readonly problem: "bad-weight" | "unclear-number" });

const MAX_QUOTED = 40;

export const quote = ({ line, text }: Quoted): Quoted => ({
  line,
  text: text.slice(0, MAX_QUOTED),
});
