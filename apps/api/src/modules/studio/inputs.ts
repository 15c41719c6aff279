import { isDay } from "@itsumoji/core/calendar";
import { z } from "zod";
import { perMinute } from "../../platform/limits";
import type { Platform } from "../../platform/platform";
import { adminProcedure } from "../../platform/trpc";
import { listId } from "../lists";
import type { Curator } from "./audit";

export const inList = z.object({ list: listId });
export const typedText = z.string().trim().min(1).max(64);
export const day = z.string().max(10).refine(isDay, "Expected a date as YYYY-MM-DD");

/** One line of text, as a name or a meaning is. */
export const line = (max: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(max)
    .regex(/^[^\p{Cc}\u2028\u2029]*$/u, "Expected one line")
    .normalize();

export const asCurator = (ctx: { platform: Platform; player: { id: string } }) => {
  const curator: Curator = { platform: ctx.platform, id: ctx.player.id };
  return { ctx: { curator } };
};

/** An admin's procedure, with `ctx.curator`. */
export const curate = (callsPerMinute: number, bodyBytes?: number) =>
  adminProcedure(perMinute(callsPerMinute), { bodyBytes }).use(({ ctx, next }) =>
    next(asCurator(ctx)),
  );
