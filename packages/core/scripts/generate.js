// Embeds the SIMD engine in a module, so that no file is loaded.
import { mkdirSync, writeFileSync } from "node:fs";
import { compile } from "./compile.js";

const root = new URL("..", import.meta.url);
const CELL_BYTES = [1, 2, 4];

let entries = "";
for (const cell of CELL_BYTES) {
  const binary = await compile(cell, { debug: process.argv.includes("--debug") });
  entries += `  ${cell}: "${Buffer.from(binary).toString("base64")}",\n`;
}
mkdirSync(new URL("src/generated", root), { recursive: true });
writeFileSync(
  new URL("src/generated/wasm.ts", root),
  `// Written by scripts/generate.js.\nexport const WASM: Record<1 | 2 | 4, string> = {\n${entries}};\n`,
);
