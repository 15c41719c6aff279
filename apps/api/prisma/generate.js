// Generates the Prisma client into src/generated, unless it is already up to date.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const api = fileURLToPath(new URL("..", import.meta.url));
const manifest = createRequire(import.meta.url).resolve("prisma/package.json");
const schema = join(api, "prisma/schema");
const stampFile = join(api, "src/generated/.stamp");

const hash = createHash("sha256").update(readFileSync(manifest));
for (const file of readdirSync(schema).sort()) hash.update(readFileSync(join(schema, file)));
const stamp = hash.digest("hex");

if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
  execFileSync(process.execPath, [join(manifest, "../build/index.js"), "generate", "--no-hints"], {
    cwd: api,
    stdio: "inherit",
    env: {
      ...process.env,
      CHECKPOINT_DISABLE: "1",
      // Generating never uses the schema engine, but Prisma downloads it unless a file is named.
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    },
  });
  writeFileSync(stampFile, stamp);
}
