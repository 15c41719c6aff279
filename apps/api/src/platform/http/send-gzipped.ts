import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { FastifyReply } from "fastify";

/** Sends JSON that is kept gzipped, and unpacks it for a client that does not take gzip. */
export async function sendGzippedJson(reply: FastifyReply, gzipped: Uint8Array) {
  reply.type("application/json; charset=utf-8").header("vary", "accept-encoding");
  const takesGzip = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(
    reply.request.headers["accept-encoding"] ?? "",
  );
  if (!takesGzip) return reply.send(await promisify(gunzip)(gzipped));
  return reply.header("content-encoding", "gzip").send(gzipped);
}
