import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { build, pnpm, root } from "./workspace.js";

const dist = `${root}dist`;

build();
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
for (const folder of ["packages/core", "."]) {
  pnpm("--dir", folder, "--silent", "pack", "--pack-destination", dist);
}
for (const file of readdirSync(dist)) console.log(`dist/${file}`);
