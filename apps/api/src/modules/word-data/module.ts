import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { ANY_LENGTHS } from "@itsumoji/core/game";
import { LANGUAGE_IDS } from "@itsumoji/core/language";
import { KANJI_PATH, lessonsPath } from "@itsumoji/core/lesson";
import { weightsPath } from "@itsumoji/core/likelihood";
import { BUILT_IN_LISTS, LOCALES } from "@itsumoji/core/site";
import { definitionsFile } from "@itsumoji/words/definitions";
import { kanjiFile, lessonsFile } from "@itsumoji/words/lessons";
import { weightsFile } from "@itsumoji/words/weights";
import { sendGzippedJson } from "../../platform/http/send-gzipped";
import type { Module } from "../../platform/module";

/** These files change only with a release, and older ones still serve. */
const KEPT_SECONDS = 24 * 3600;

/** Serves what a release says of words in any list: definitions, weights, lessons and kanji. */
export const wordDataModule: Module = {
  routes(app) {
    function serve(path: string, read: () => unknown) {
      let gzipped: Promise<Uint8Array> | undefined;
      app.get(path, async (_request, reply) => {
        gzipped ??= promisify(gzip)(JSON.stringify(read()));
        reply.header("cache-control", `public, max-age=${KEPT_SECONDS}`);
        return sendGzippedJson(reply, await gzipped);
      });
    }

    serve(KANJI_PATH, kanjiFile);
    for (const { id, language } of BUILT_IN_LISTS) {
      // The first list of a language has its id, so this is also the `definitionsPath`.
      for (const locale of LOCALES) {
        serve(`/definitions/${id}.${locale}.json`, () => definitionsFile(language, locale));
      }
    }
    for (const language of LANGUAGE_IDS) {
      for (let length: number = ANY_LENGTHS.min; length <= ANY_LENGTHS.max; length++) {
        serve(weightsPath(language, length), () => weightsFile(language, length));
        serve(lessonsPath(language, length), () => lessonsFile(language, length));
      }
    }
  },
};
