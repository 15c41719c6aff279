import { readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { FastifyInstance } from "fastify";
import { SCRIPT_POLICY } from "./security-headers";

const TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".wasm": "application/wasm",
};

const ENCODERS = {
  br: (bytes: Buffer) => promisify(brotliCompress)(bytes),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 }),
  identity: async (bytes: Buffer) => bytes,
};

/** V8 then compiles a script in the background as it arrives, and not on the page's thread. */
const COMPILE_HINT = Buffer.from("//# allFunctionsCalledOnLoad\n");

async function read(file: string): Promise<Buffer> {
  const bytes = await readFile(file);
  return extname(file) === ".js" ? Buffer.concat([COMPILE_HINT, bytes]) : bytes;
}

function bestEncoding(accepted = ""): keyof typeof ENCODERS {
  const offers = accepted.split(",").filter((offer) => !/q=0(\.0*)?\s*$/.test(offer));
  const names = offers.map((offer) => offer.split(";")[0]?.trim());
  return (["br", "gzip"] as const).find((name) => names.includes(name)) ?? "identity";
}

/**
 * Serves the web app's scripts and styles. Next would gzip them anew for every visitor; their names
 * hold a hash, so here each is compressed once, as small as Brotli can make it.
 */
export function staticFileRoutes(app: FastifyInstance, folder: string, prefix: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const type = TYPES[extname(name)];
    const file = join(folder, name);
    // Next serves whatever is not listed here, such as a name that a route could misread.
    if (!type || /[^\w.~/\\-]/.test(name) || !statSync(file).isFile()) continue;
    const bodies: Partial<Record<keyof typeof ENCODERS, Promise<Buffer>>> = {};
    app.get(
      `${prefix}/${name.replaceAll("\\", "/")}`,
      { config: { label: "static" } },
      async (request, reply) => {
        const encoding = bestEncoding(request.headers["accept-encoding"]);
        bodies[encoding] ??= read(file).then(ENCODERS[encoding]);
        const body = await bodies[encoding].catch((error) => {
          bodies[encoding] = undefined;
          throw error;
        });
        if (encoding !== "identity") reply.header("content-encoding", encoding);
        return reply
          .type(type)
          .header("vary", "accept-encoding")
          .header("cache-control", "public, max-age=31536000, immutable")
          .header("content-security-policy", SCRIPT_POLICY)
          .send(body);
      },
    );
  }
}
