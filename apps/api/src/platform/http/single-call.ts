import { type AnyTRPCProcedure, TRPCError } from "@trpc/server";
import type { FastifyRequest } from "fastify";
import type { Context } from "../context";
import { explain } from "../explain-error";

/**
 * Whether this is one ordinary call. tRPC's adapter builds a Fetch request, a response and streams
 * for each, which costs more than scoring and storing a guess; so it gets only batches and oddities.
 */
export function isSingleCall(request: FastifyRequest, procedure: AnyTRPCProcedure): boolean {
  const { input, ...others } = request.query as Record<string, unknown>;
  if (Object.keys(others).length > 0) return false;
  return procedure._def.type === "query"
    ? request.method === "GET" && !Array.isArray(input)
    : procedure._def.type === "mutation" && typeof request.body === "string";
}

/** Runs a procedure, middleware and all, and gives the body that the adapter would. */
export async function answerSingleCall(
  request: FastifyRequest,
  path: string,
  procedure: AnyTRPCProcedure,
  ctx: Context,
) {
  const { type } = procedure._def;
  const text = (type === "query" ? (request.query as { input?: string }).input : request.body) as
    | string
    | undefined;
  let input: unknown;
  try {
    input = text ? JSON.parse(text) : undefined;
  } catch {
    throw explain(new TRPCError({ code: "BAD_REQUEST" }));
  }
  const getRawInput = async () => input;
  const call = { path, type, ctx, getRawInput, signal: undefined, batchIndex: 0 };
  return { result: { data: await procedure(call) } };
}
