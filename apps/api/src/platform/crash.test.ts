import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { onPostgres } from "../testing/database";

test.skipIf(onPostgres).each([
  ["an exception", 'setTimeout(() => { throw new Error("boom"); })'],
  ["a rejection", 'Promise.reject(new Error("boom"))'],
])("%s that nothing catches is logged as JSON, and ends the process", (_, fault) => {
  // The listeners stand for Next's, which would keep the process alive.
  const script = `const { exitOnUncaughtError } = await import("./crash.ts");
    process.on("uncaughtException", () => {}).on("unhandledRejection", () => {});
    exitOnUncaughtError({ logLevel: "info" }); setTimeout(() => {}, 5000); ${fault};`;
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import=tsx", "--input-type=module", "-e", script],
    { cwd: fileURLToPath(new URL(".", import.meta.url)), encoding: "utf8" },
  );
  expect(status).toBe(1);
  expect(JSON.parse(stderr)).toMatchObject({ level: "fatal", err: { message: "boom" } });
});
