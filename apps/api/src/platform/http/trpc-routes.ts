import { finished } from "node:stream";
import type { AnyTRPCProcedure, AnyTRPCRouter } from "@trpc/server";
import { fastifyRequestHandler } from "@trpc/server/adapters/fastify";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { Concurrency } from "../concurrency";
import type { ContextOf } from "../context";
import type { Platform } from "../platform";
import { refuse } from "../refusal";
import type { Meta } from "../trpc";
import { visitOf } from "./visit";

const MOST_CALLS_IN_A_BATCH = 20;
/** How many files may be under way at once, and how many more may wait. */
const UPLOADS = { player: 2, address: 12, waiting: 60 };

/** Every procedure by its path, with what it declares. */
export function proceduresOf(router: AnyTRPCRouter) {
  return Object.entries<AnyTRPCProcedure>(router._def.procedures).map(([path, { _def }]) => ({
    path,
    type: _def.type,
    inputs: _def.inputs,
    ...(_def.meta as Meta),
  }));
}

export function trpcRoutes(
  app: FastifyInstance,
  platform: Platform,
  router: AnyTRPCRouter,
  contextOf: ContextOf,
): void {
  // Only JSON is taken, as a form on another site cannot send it. tRPC does the parsing.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "string" }, (_request, body, done) =>
    done(null, body),
  );

  // Fastify would stream the adapter's response, in chunks that take a system call each.
  app.addHook("onSend", async (_request, reply, payload) => {
    if (!(payload instanceof Response) || payload.headers.has("transfer-encoding")) return payload;
    reply.code(payload.status).headers(Object.fromEntries(payload.headers));
    return Buffer.from(await payload.arrayBuffer());
  });

  const answer = async (path: string, req: FastifyRequest, res: FastifyReply) => {
    await fastifyRequestHandler({
      router,
      path,
      req,
      res,
      maxBatchSize: MOST_CALLS_IN_A_BATCH,
      createContext: () => contextOf(platform, visitOf(platform, req, res)),
    });
    return res;
  };

  app.route<{ Params: { "*": string } }>({
    method: ["GET", "POST"],
    url: "/api/trpc/*",
    handler: (request, reply) => answer(request.params["*"], request, reply),
  });

  // A file is held in memory until it is answered, so further ones wait unread.
  const uploads = new Concurrency(UPLOADS.waiting);
  for (const { path, access, bodyBytes } of proceduresOf(router)) {
    if (bodyBytes === undefined) continue;
    app.post(`/api/trpc/${path}`, {
      bodyLimit: bodyBytes,
      // A large body is not even read from someone who may not send it.
      async onRequest(request, reply) {
        const context = contextOf(platform, visitOf(platform, request, reply));
        if (access !== "admin" && access !== "account") {
          const { address } = context.visit;
          const sender = (await context.findPlayerId()) ?? `stranger ${address}`;
          finished(reply.raw, await uploads.acquire(sender, () => UPLOADS.player));
          finished(reply.raw, await uploads.acquire(address, () => UPLOADS.address));
          return;
        }
        const user = await context.findUser();
        if (!user) refuse("UNAUTHORIZED", "sign-in-required");
        if (access === "admin" && user.role !== "admin") refuse("FORBIDDEN", "admin-only");
      },
      handler: (request, reply) => answer(path, request, reply),
    });
  }
}
