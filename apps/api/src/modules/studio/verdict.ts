import type { TRPC_ERROR_CODE_KEY } from "@trpc/server";

/** A refusal as plain data. An error thrown in a worker thread would lose its fields. */
export interface Refused {
  readonly refusal: readonly [TRPC_ERROR_CODE_KEY, string, Record<string, unknown>];
}

export const refused = (code: TRPC_ERROR_CODE_KEY, reason: string, detail = {}): Refused => ({
  refusal: [code, reason, detail],
});

export const isRefused = (verdict: object): verdict is Refused => "refusal" in verdict;
