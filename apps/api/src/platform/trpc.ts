import { initTRPC } from "@trpc/server";
import type { Context } from "./context";
import { explain, lostRace } from "./explain-error";
import { holdsUnstorableText } from "./inputs";
import type { Limit } from "./limits";
import { throughRaces } from "./races";
import { refuse } from "./refusal";
import { withinAllowances } from "./storage/allowances";
import { refuseIfSuspended } from "./suspension";
import { refuseIfTakenDown } from "./taken-down";
import { callerOf, inTurn } from "./turns";

/** What every procedure declares. */
export interface Meta {
  readonly access: "public" | "player" | "account" | "admin";
  readonly limit: Limit;
  /** Raises the limit on the request's size, for a procedure that is called outside any batch. */
  readonly bodyBytes?: number | undefined;
}

type Options = Pick<Meta, "bodyBytes">;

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
    .use(async ({ ctx: device, path, type, getRawInput, next }) => {
      // Input that cannot be read is refused below, once the call has been counted.
      const input = await getRawInput().catch(() => undefined);
      const isUnstorable = holdsUnstorableText(input);
      const ctx = await device.about(path, isUnstorable ? undefined : input);
      const { platform } = ctx;
      const { key, people } = await callerOf(ctx);
      await platform.limits.consume(`${path} ${key}`, { ...limit, calls: limit.calls * people });
      await getRawInput(); // Throws if the input could not be read.
      if (isUnstorable) {
        refuse("BAD_REQUEST", "invalid-input", {
          issues: [{ path: "", message: "Text holds a NUL or a broken Unicode character" }],
        });
      }
      async function call() {
        const playerId = type === "mutation" && (await ctx.findPlayerId());
        if (playerId) {
          await refuseIfSuspended(platform, playerId, path);
          await refuseIfTakenDown(platform, playerId, path, input);
        }
        return throughRaces(ctx, () => withinAllowances(ctx, path, () => next({ ctx })));
      }
      if (access === "admin") return call();
      return inTurn(ctx, options?.bodyBytes ? "file" : type === "query" ? type : "mutation", call);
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
