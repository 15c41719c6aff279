// Runs after `next build`. Writes the forms in which the server sends the scripts and styles.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

const FOLDER = ".next/static";
/** V8 then compiles a script in the background as it arrives, and not on the page's thread. */
const COMPILE_HINT = Buffer.from("//# allFunctionsCalledOnLoad\n");

for (const name of readdirSync(FOLDER, { recursive: true })) {
  if (!/\.(js|css|wasm)$/.test(name)) continue;
  const file = join(FOLDER, name);
  const bytes = Buffer.concat([
    ...(name.endsWith(".js") ? [COMPILE_HINT] : []),
    readFileSync(file),
  ]);
  writeFileSync(file, bytes);
  writeFileSync(`${file}.br`, brotliCompressSync(bytes));
  writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
}
