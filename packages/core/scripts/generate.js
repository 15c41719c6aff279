// Compiles the SIMD engine in ../assembly, and embeds it in a module so that no file is loaded.
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const root = new URL("..", import.meta.url);
const CELL_BYTES = [1, 2, 4];

async function compile(cell) {
  let binary;
  const { error, stderr } = await asc.main(
    [
      "assembly/index.ts",
      ...["--baseDir", fileURLToPath(root), "--outFile", "engine.wasm"],
      ...["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert"],
      ...["--use", "abort=", "--use", `ASC_CELL=${cell}`],
      // Function names, for a profiler.
      ...(process.argv.includes("--debug") ? ["--debug"] : []),
    ],
    {
      writeFile(_name, contents) {
        binary = contents;
      },
    },
  );
  if (error) throw new Error(`The solver's engine did not compile.\n${stderr}`);
  return `  ${cell}: "${Buffer.from(binary).toString("base64")}",\n`;
}

let entries = "";
for (const cell of CELL_BYTES) entries += await compile(cell);
mkdirSync(new URL("src/generated", root), { recursive: true });
writeFileSync(
  new URL("src/generated/wasm.ts", root),
  `// Written by scripts/generate.js.\nexport const WASM: Record<1 | 2 | 4, string> = {\n${entries}};\n`,
);
