import { TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import type { Reason } from "../reasons";
import { abusiveWordOf } from "./inputs";
import { sqlStateOf } from "./log";
import { Refusal } from "./refusal";
import { NoRoom } from "./storage/meter";

/** SQLSTATE classes and codes: no connection, out of disk or memory, shutting down, disk error. */
const OUTAGE_STATE = /^(08|53|55000|57P|58)/;
/** Prisma's codes for no connection, and for a transaction that could not start or finish in time. */
const OUTAGE_CODE = /^(P100[128]|P1017|P2024|P2028|P2037|ECONN|EPIPE|ETIMEDOUT)/;
/** The driver gives these no code. */
const OUTAGE_MESSAGE =
  /Connection terminated|not queryable|timeout exceeded when trying to connect|DatabaseNotReachable|ConnectionClosed/;

function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    OUTAGE_STATE.test(sqlStateOf(error) ?? "") ||
    OUTAGE_CODE.test(String((error as { code?: unknown }).code)) ||
    OUTAGE_MESSAGE.test(error.message) ||
    isOutage(error.cause)
  );
}

/** SQLSTATE for a row whose parent has gone, and for a deadlock. */
const RACE_STATE = /^(23503|40P01)$/;
/** Prisma's codes for the same, and for a row that was to be there. */
const RACE_CODE = /^(P2003|P2025|P2034)$/;

/** Whether someone else deleted or moved what a query needed, after it had been looked up. */
export function lostRace(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    RACE_STATE.test(sqlStateOf(error) ?? "") ||
    RACE_CODE.test(String((error as { code?: unknown }).code)) ||
    lostRace(error.cause)
  );
}

/** Turns any error into what a client may be told. Nothing of an unexpected one gets through. */
export function explain(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof TRPCError && error.cause instanceof NoRoom) return error.cause.refusal;
  if (error instanceof TRPCError && error.code !== "INTERNAL_SERVER_ERROR") {
    if (error.cause instanceof ZodError) {
      const word = error.cause.issues.map(abusiveWordOf).find(Boolean);
      if (word) return new Refusal(error.code, "offensive-text", { word });
      const issues = error.cause.issues.slice(0, 10).map(({ path, message }) => ({
        path: path.join(".").slice(0, 200),
        message: message.slice(0, 200),
      }));
      return new Refusal(error.code, "invalid-input", { issues });
    }
    // tRPC's own codes, such as METHOD_NOT_SUPPORTED, tell a program that its request is malformed.
    return new Refusal(error.code, error.code.toLowerCase().replaceAll("_", "-") as Reason);
  }
  if (lostRace(error)) return new Refusal("CONFLICT", "changed-meanwhile");
  return isOutage(error)
    ? new Refusal("SERVICE_UNAVAILABLE", "unavailable")
    : new Refusal("INTERNAL_SERVER_ERROR", "internal-error");
}
