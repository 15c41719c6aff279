import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { BUILT_IN_LISTS, LOCALES } from "@itsumoji/core/site";
import { definitionsFile } from "@itsumoji/words/definitions";
import type { FastifyInstance } from "fastify";
import { sendGzippedJson } from "../../../platform/http/send-gzipped";

/** The definitions change only with a release, and older ones still serve. */
const KEPT_SECONDS = 24 * 3600;

export function serveDefinitions(app: FastifyInstance): void {
  for (const { id, language } of BUILT_IN_LISTS) {
    for (const locale of LOCALES) {
      let gzipped: Promise<Uint8Array> | undefined;
      // The first list of a language has its id, so this is also the `definitionsPath`.
      app.get(`/definitions/${id}.${locale}.json`, async (_request, reply) => {
        gzipped ??= promisify(gzip)(JSON.stringify(definitionsFile(language, locale)));
        reply.header("cache-control", `public, max-age=${KEPT_SECONDS}`);
        return sendGzippedJson(reply, await gzipped);
      });
    }
  }
}
