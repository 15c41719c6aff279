import { readdirSync } from "node:fs";

const names = readdirSync(new URL(".", import.meta.url)).flatMap(
  (file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? [],
);
// The name is taken out, so that each benchmark sees only its own arguments.
const [name = ""] = process.argv.splice(2, 1);

if (names.includes(name)) {
  await import(`./${name}.bench.ts`);
} else {
  console.error(`Usage: pnpm bench <${names.join("|")}>`);
  process.exitCode = 2;
}
