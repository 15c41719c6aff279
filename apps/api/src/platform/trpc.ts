import { initTRPC } from "@trpc/server";
import { Concurrency } from "./concurrency";
import type { Context } from "./context";
import { explain, lostRace } from "./explain-error";
import { holdsUnstorableText } from "./inputs";
import type { Limit } from "./limits";
import { perPlatform } from "./platform";
import { throughRaces } from "./races";
import { refuse } from "./refusal";
import { withinAllowances } from "./storage/allowances";
import { refuseIfSuspended } from "./suspension";
import { refuseIfTakenDown } from "./taken-down";

/** What every procedure declares. */
export interface Meta {
  readonly access: "public" | "player" | "account" | "admin";
  readonly limit: Limit;
  /** Raises the limit on the request's size, for a procedure that is called outside any batch. */
  readonly bodyBytes?: number | undefined;
}

type Options = Pick<Meta, "bodyBytes">;

/** So that one player's burst cannot hold every database connection, or fill the work pool's queue. */
const CALLS_AT_ONCE = 2;
const CALLS_WAITING = 300;
const callsOf = perPlatform(() => new Concurrency(CALLS_WAITING));

const t = initTRPC
  .context<Context>()
  .meta<Meta>()
  .create({
    isDev: false,
    errorFormatter({ shape, error }) {
      const { message, reason, detail } = explain(error);
      const { code, httpStatus } = shape.data;
      return { code: shape.code, message, data: { code, httpStatus, reason, detail } };
    },
  });

export const { router, mergeRouters } = t;

function procedure(access: Meta["access"], limit: Limit, options?: Options) {
  return t.procedure
    .meta({ access, limit, ...options })
    .use(async ({ ctx, path, next }) => {
      const result = await next();
      if (result.ok) return result;
      const refusal = explain(result.error);
      if (refusal.reason === "internal-error" || refusal.reason === "unavailable") {
        ctx.platform.log.error({ err: result.error.cause, procedure: path }, "a procedure failed");
      } else if (lostRace(result.error)) {
        ctx.platform.log.warn({ err: result.error.cause, procedure: path }, "a call lost a race");
      }
      throw refusal;
    })
    .use(async ({ ctx, path, getRawInput, next }) => {
      // Input that cannot be read is refused below, once the call has been counted.
      const input = await getRawInput().catch(() => undefined);
      return next({ ctx: await ctx.about(path, holdsUnstorableText(input) ? undefined : input) });
    })
    .use(async ({ ctx, path, type, getRawInput, next }) => {
      const { limits, config } = ctx.platform;
      const player = await ctx.findPlayer();
      // A whole class may share one address, so strangers there share a larger allowance.
      const caller = player?.id ?? ctx.visit.address;
      const share = player ? 1 : config.playersPerAddress;
      await limits.consume(`${path} ${caller}`, { ...limit, calls: limit.calls * share });
      if (holdsUnstorableText(await getRawInput())) {
        refuse("BAD_REQUEST", "invalid-input", {
          issues: [{ path: "", message: "Text holds a NUL or a broken Unicode character" }],
        });
      }
      if (player && type === "mutation") {
        await refuseIfSuspended(ctx.platform, player.id, path);
        await refuseIfTakenDown(ctx.platform, player.id, path, await getRawInput());
      }
      const call = () => throughRaces(ctx, () => withinAllowances(ctx, path, () => next()));
      if (access === "admin") return call();
      const release = await callsOf(ctx.platform).acquire(caller, CALLS_AT_ONCE * share);
      return call().finally(release);
    });
}

/** Open to anyone. `ctx.findPlayer()` and `ctx.findUser()` say who, if anyone. */
export const publicProcedure = (limit: Limit, options?: Options) =>
  procedure("public", limit, options);

/** Has `ctx.player`. A mutation makes a stranger a guest; a query refuses one with `no-player`. */
export const playerProcedure = (limit: Limit, options?: Options) =>
  procedure("player", limit, options).use(async ({ ctx, type, next }) => {
    const player = await (type === "mutation" ? ctx.ensurePlayer() : ctx.findPlayer());
    return next({ ctx: { player: player ?? refuse("UNAUTHORIZED", "no-player") } });
  });

function signedIn(access: "account" | "admin", limit: Limit, options?: Options) {
  return procedure(access, limit, options).use(async ({ ctx, next }) => {
    const user = (await ctx.findUser()) ?? refuse("UNAUTHORIZED", "sign-in-required");
    if (access === "admin" && user.role !== "admin") refuse("FORBIDDEN", "admin-only");
    return next({ ctx: { user, player: await ctx.ensurePlayer() } });
  });
}

/** Has `ctx.user` and `ctx.player`. */
export const accountProcedure = (limit: Limit, options?: Options) =>
  signedIn("account", limit, options);

/** Has `ctx.user`, who is an admin, and `ctx.player`. */
export const adminProcedure = (limit: Limit, options?: Options) =>
  signedIn("admin", limit, options);
