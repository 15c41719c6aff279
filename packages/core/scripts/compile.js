import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

/**
 * Compiles the SIMD engine in ../assembly, for patterns of `cell` bytes. `debug` keeps function
 * names, for a profiler. `checked` makes the slow build that asserts its invariants.
 */
export async function compile(cell, { debug = false, checked = false } = {}) {
  let binary;
  const { error, stderr } = await asc.main(
    [
      "assembly/index.ts",
      ...["--baseDir", fileURLToPath(new URL("..", import.meta.url)), "--outFile", "engine.wasm"],
      ...["--enable", "simd", "--runtime", "stub", "--disableWarning"],
      ...(checked ? ["-O0"] : ["-O3", "--noAssert"]),
      ...[
        "--use",
        "abort=",
        "--use",
        `ASC_CELL=${cell}`,
        "--use",
        `ASC_CHECKED=${Number(checked)}`,
      ],
      ...(debug || checked ? ["--debug"] : []),
    ],
    {
      writeFile(_name, contents) {
        binary = contents;
      },
    },
  );
  if (error) throw new Error(`The solver's engine did not compile.\n${stderr}`);
  return binary;
}
