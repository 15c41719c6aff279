// Every export is a plain GET. Those with no limit on rows are sent as they are made.
import { finished, Readable } from "node:stream";
import { writeCsv } from "@itsumoji/words/reader";
import { TRPCError } from "@trpc/server";
import type { FastifyInstance } from "fastify";
import type { z } from "zod";
import { Concurrency } from "../concurrency";
import type { Call, Context, ContextOf } from "../context";
import { holdsUnstorableText } from "../inputs";
import type { Limit } from "../limits";
import type { Platform } from "../platform";
import { refuse } from "../refusal";
import { callerOf, eachInTurn, inTurn } from "../turns";
import { visitOf } from "./visit";

const TYPES = {
  csv: "text/csv; charset=utf-8",
  json: "application/json; charset=utf-8",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

export interface DownloadFile {
  readonly name: `${string}.${keyof typeof TYPES}`;
  readonly content: AsyncIterable<string | Uint8Array> | Uint8Array;
}

export interface Download {
  readonly path: string;
  readonly limit: Limit;
  open(context: Context, input: unknown): Promise<DownloadFile>;
}

/**
 * Declares a download, for a module's `downloads`. Its input is the path's parameters and the query.
 * `open` refuses as a procedure does; once `content` has begun, a failure can only cut the file off.
 */
export function download<Input extends z.ZodType>(
  path: string,
  limit: Limit,
  input: Input,
  open: (call: Call<z.output<Input>>) => Promise<DownloadFile>,
): Download {
  return {
    path,
    limit,
    open(ctx, given) {
      const { data, error } = input.safeParse(given);
      if (error) throw new TRPCError({ code: "BAD_REQUEST", cause: error });
      if (holdsUnstorableText(given)) refuse("BAD_REQUEST", "invalid-input");
      return open({ ctx, input: data });
    },
  };
}

type Rows = readonly (readonly string[])[];

/** A CSV file's content, from its header and pages of rows. */
export async function* csv(header: readonly string[], pages: AsyncIterable<Rows> | Iterable<Rows>) {
  yield writeCsv([header]);
  for await (const rows of pages) yield writeCsv(rows, { bom: false });
}

/** The name may be a user's text. The plain form is for programs that do not read the other. */
function attachment(name: string): string {
  const safe = name.replace(/[\p{C}"%'()*/:<>?\\|]/gu, "_");
  const plain = safe.replace(/[^ -~]/g, "_");
  const header = `attachment; filename="${plain}"`;
  return plain === safe ? header : `${header}; filename*=UTF-8''${encodeURIComponent(safe)}`;
}

const WAITING = 4;

export function downloadRoutes(
  app: FastifyInstance,
  platform: Platform,
  downloads: readonly Download[],
  contextOf: ContextOf,
): void {
  // A player's downloads go one after another.
  const underWay = new Concurrency(WAITING);
  for (const { path, limit, open } of downloads) {
    app.get(path, { exposeHeadRoute: false }, async (request, reply) => {
      const context = contextOf(platform, visitOf(platform, request, reply));
      const { key } = await callerOf(context);
      await platform.limits.consume(`${path} ${key}`, limit);
      finished(reply.raw, await underWay.acquire(key, () => 1));
      const input = { ...(request.query as object), ...(request.params as object) };
      const { name, content } = await inTurn(context, "file", () => open(context, input));
      return reply
        .type(TYPES[name.slice(name.lastIndexOf(".") + 1) as keyof typeof TYPES])
        .header("content-disposition", attachment(name))
        .send(
          content instanceof Uint8Array
            ? content
            : Readable.from(eachInTurn(context, content), { objectMode: false }),
        );
    });
  }
}
