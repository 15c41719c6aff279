import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { attempt, build, pnpm, root } from "./workspace.js";

const dist = `${root}dist`;

build();
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
pnpm("--dir", "packages/core", "--silent", "pack", "--pack-destination", dist);
pnpm("--dir", "packages/words", "--silent", "modules");
pnpm("--dir", "packages/words/dist", "--silent", "pack", "--pack-destination", dist);
// npm packs the app, as it does for an install from git, so that both hold the same files.
if (!attempt("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", dist]))
  process.exit(1);
console.log(`In dist: ${readdirSync(dist).join(", ")}`);
