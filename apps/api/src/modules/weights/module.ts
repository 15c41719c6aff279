import { ANY_LENGTHS } from "@itsumoji/core/game";
import { languages } from "@itsumoji/core/language";
import { weightsPath } from "@itsumoji/core/likelihood";
import { gzippedWeights } from "@itsumoji/words/weights";
import { sendGzippedJson } from "../../platform/http/send-gzipped";
import type { Module } from "../../platform/module";

/** The weights change only with a release, and older ones still serve. */
const KEPT_SECONDS = 24 * 3600;

export const weightsModule: Module = {
  routes(app) {
    for (const { id } of Object.values(languages)) {
      for (let length: number = ANY_LENGTHS.min; length <= ANY_LENGTHS.max; length++) {
        let gzipped: Uint8Array | undefined;
        app.get(weightsPath(id, length), (_request, reply) => {
          gzipped ??= gzippedWeights(id, length);
          reply.header("cache-control", `public, max-age=${KEPT_SECONDS}`);
          return sendGzippedJson(reply, gzipped);
        });
      }
    }
  },
};
