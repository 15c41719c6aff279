// Node 20 does not pass a TypeScript loader on to worker threads, so this registers one.
import { fileURLToPath } from "node:url";
import { register } from "tsx/esm/api";

register({ tsconfig: fileURLToPath(new URL("../../../../tsconfig.json", import.meta.url)) });

export default (await import("../worker.ts")).default;
