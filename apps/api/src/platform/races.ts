import type { TRPCError } from "@trpc/server";
import type { Context } from "./context";
import { lostRace } from "./explain-error";
import { refuse } from "./refusal";

const TRIES = 3;

/** How a call is refused when what its player owns has just become an account's. */
const AS_IF_MERGED = ["UNAUTHORIZED", "FORBIDDEN", "NOT_FOUND", "CONFLICT"];

/**
 * Runs a call again if a deletion or a merge came between its reads and its writes. It then lands
 * on the merged player, or finds its subject gone and gives the ordinary refusal. So a procedure
 * needs no lock against either, as long as its writes are one transaction or safe to repeat.
 */
export async function throughRaces<Result extends { ok: true } | { ok: false; error: TRPCError }>(
  context: Context,
  call: () => Promise<Result>,
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    const asGuest = (await context.findPlayer())?.guest;
    const result = await call();
    if (result.ok || tries === TRIES) return result;
    const lost = lostRace(result.error);
    if (!lost && !(asGuest && AS_IF_MERGED.includes(result.error.code))) return result;
    const exists = await context.recheckPlayer();
    if (lost && !exists) refuse("UNAUTHORIZED", "no-player");
    const isMerged = asGuest && !(await context.findPlayer())?.guest;
    if (!lost && !isMerged) return result;
  }
}

/** The same for a transaction outside any procedure, which a deadlock may pick to give way. */
export async function untilWon<T>(transaction: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await transaction();
    } catch (error) {
      if (tries === TRIES || !lostRace(error)) throw error;
    }
  }
}
