import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { visitOf } from "../../platform/http/visit";
import { perMinute } from "../../platform/limits";
import type { Module } from "../../platform/module";
import { refuse } from "../../platform/refusal";
import { contextOf } from "../players";
import { findOpenList } from "./lists";
import { loadVersion } from "./versions";

const FILES_A_MINUTE = 20;

export const listsModule: Module = {
  routes(app, platform) {
    app.get<{ Params: { id: string; file: string } }>(
      "/lists/:id/:file",
      async (request, reply) => {
        const { id, file } = request.params;
        const version = /^([1-9]\d{0,8})\.json$/.exec(file)?.[1];
        if (!version || !/^[\w-]+$/.test(id)) refuse("NOT_FOUND", "no-such-list");

        const visit = visitOf(platform, request, reply);
        const limit = perMinute(FILES_A_MINUTE * platform.config.playersPerAddress);
        await platform.limits.consume(`list-file ${visit.address}`, limit);
        // Identifying the caller can change cookies, which must not go with a cacheable response.
        const caller = () => contextOf(platform, visit).findPlayerId();
        const list =
          (await findOpenList(platform, id, null)) ??
          (await findOpenList(platform, id, await caller())) ??
          refuse("NOT_FOUND", "no-such-list");
        const { gzipped } = await loadVersion(platform, id, Number(version));

        reply.type("application/json; charset=utf-8").header("vary", "accept-encoding");
        // A private list is left out of caches, or the next user of a shared computer could read it.
        if (list.visibility !== "private") {
          reply.header("cache-control", "public, max-age=31536000, immutable");
        }
        const takesGzip = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(
          request.headers["accept-encoding"] ?? "",
        );
        if (!takesGzip) return promisify(gunzip)(gzipped);
        return reply.header("content-encoding", "gzip").send(gzipped);
      },
    );
  },
};
