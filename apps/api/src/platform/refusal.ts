import { type TRPC_ERROR_CODE_KEY, TRPCError } from "@trpc/server";
import type { Reason } from "../reasons";

/** Plain JSON that helps a client to word a refusal. */
export type Detail = Readonly<Record<string, unknown>>;

/** A request that is turned down on purpose. Clients see `data.reason` and `data.detail`. */
export class Refusal extends TRPCError {
  constructor(
    code: TRPC_ERROR_CODE_KEY,
    readonly reason: Reason,
    readonly detail?: Detail,
  ) {
    super({ code, message: reason });
  }
}

/** For example, `refuse("BAD_REQUEST", "unknown-word", { word })`. */
export function refuse(code: TRPC_ERROR_CODE_KEY, reason: Reason, detail?: Detail): never {
  throw new Refusal(code, reason, detail);
}

/** A refusal as plain data. An error thrown in a worker thread would lose its fields. */
export interface Refused {
  readonly refusal: Parameters<typeof refuse>;
}

export const refused = (...refusal: Refused["refusal"]): Refused => ({ refusal });

export const isRefused = (verdict: object): verdict is Refused => "refusal" in verdict;

/** A task's result, or its refusal thrown. */
export function accepted<T extends object>(verdict: T | Refused): T {
  return isRefused(verdict) ? refuse(...verdict.refusal) : verdict;
}
