import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { puzzleWords } from "@itsumoji/core/game";
import { sendGzippedJson } from "../../platform/http/send-gzipped";
import { visitOf } from "../../platform/http/visit";
import { perMinute } from "../../platform/limits";
import type { Module } from "../../platform/module";
import { refuse } from "../../platform/refusal";
import { contextOf } from "../players";
import { forgetDeletedLists } from "./class-lists";
import { wordsDownload } from "./draft/router";
import { findOpenList } from "./lists";
import { analysisJob } from "./publishing/analysis";
import { installBuiltInLists } from "./releases/install";
import { ensureSchedules } from "./schedule/puzzles";
import { byteCache } from "./versions/byte-cache";
import { loadDictionary } from "./versions/dictionaries";
import { unpackDictionary, unpackFile } from "./versions/pack";
import { storedVersion } from "./versions/versions";

const FILES_A_MINUTE = 20;

/** The file of a list of one length is whole. Any other names its dictionaries, which are many. */
const servedFile = byteCache(
  32,
  (gzipped: Uint8Array) => gzipped.length,
  async (platform, listId: string, version: number) => {
    const stored = await storedVersion(platform.db, listId, version);
    const [dictionaryId] = stored.dictionaries;
    const file = unpackFile(stored.file);
    const zip = (value: object) => promisify(gzip)(JSON.stringify(value));
    if (!dictionaryId || file.length === "any") return zip(file);
    const { gzipped } = await loadDictionary(platform, dictionaryId);
    return zip(puzzleWords(file, file.length, unpackDictionary(gzipped)));
  },
);

/** A dictionary is named by a digest of its words. */
const KEPT_FOR_EVER = "public, max-age=31536000, immutable";

export const listsModule: Module = {
  async start(platform) {
    await installBuiltInLists(platform);
    await ensureSchedules(platform);
  },
  jobs: [
    analysisJob,
    { name: "draw-puzzles", everySeconds: 900, run: ensureSchedules },
    { name: "forget deleted class lists", everySeconds: 3600, run: forgetDeletedLists },
  ],
  downloads: [wordsDownload],
  routes(app, platform) {
    const limit = perMinute(FILES_A_MINUTE * platform.config.playersPerAddress);

    app.get<{ Params: { id: string; file: string } }>(
      "/lists/:id/:file",
      async (request, reply) => {
        const { id, file } = request.params;
        const version = /^([1-9]\d{0,8})\.json$/.exec(file)?.[1];
        if (!version || !/^[\w-]+$/.test(id)) refuse("NOT_FOUND", "no-such-list");

        const visit = visitOf(platform, request, reply);
        await platform.limits.consume(`list-file ${visit.address}`, limit);
        // Identifying the caller can change cookies, which must not go with a cacheable response.
        const caller = async () =>
          (await contextOf(platform, visit).about("lists.get", { list: id })).findPlayerId();
        const list =
          (await findOpenList(platform, id, null)) ??
          (await findOpenList(platform, id, await caller())) ??
          refuse("NOT_FOUND", "no-such-list");
        const gzipped = await servedFile(platform, id, Number(version));
        // A private list is left out of caches, or the next user of a shared computer could read it.
        if (list.visibility === "private") return sendGzippedJson(reply, gzipped);
        // After a wipe or a restore the same address may hold other words, so browsers ask again.
        const tag = `W/"${createHash("sha256").update(gzipped).digest("base64url")}"`;
        reply.headers({ "cache-control": "public, no-cache", etag: tag });
        if (request.headers["if-none-match"]?.includes(tag)) return reply.code(304).send();
        return sendGzippedJson(reply, gzipped);
      },
    );

    app.get<{ Params: { file: string } }>("/dictionaries/:file", async (request, reply) => {
      const id = /^([\w-]+)\.json$/.exec(request.params.file)?.[1];
      if (!id) refuse("NOT_FOUND", "no-such-list");
      const { address } = visitOf(platform, request, reply);
      await platform.limits.consume(`dictionary ${address}`, limit);
      const { gzipped } = await loadDictionary(platform, id);
      return sendGzippedJson(reply.header("cache-control", KEPT_FOR_EVER), gzipped);
    });
  },
};
