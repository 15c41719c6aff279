import { type TRPC_ERROR_CODE_KEY, TRPCError } from "@trpc/server";

/** Plain JSON that helps a client to word a refusal. */
export type Detail = Readonly<Record<string, unknown>>;

/** A request that is turned down on purpose. Clients see `data.reason` and `data.detail`. */
export class Refusal extends TRPCError {
  constructor(
    code: TRPC_ERROR_CODE_KEY,
    readonly reason: string,
    readonly detail?: Detail,
  ) {
    super({ code, message: reason });
  }
}

/** For example, `refuse("BAD_REQUEST", "unknown-word", { word })`. */
export function refuse(code: TRPC_ERROR_CODE_KEY, reason: string, detail?: Detail): never {
  throw new Refusal(code, reason, detail);
}
