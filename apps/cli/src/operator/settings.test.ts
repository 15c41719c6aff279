import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { configFrom } from "./settings";

test.each(["utf8", "utf16le"])("a .env in %s with a mark keeps its first setting", (encoding) => {
  const [before, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), "itsumoji-env-"))];
  onTestFinished(() => {
    process.chdir(before);
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  process.chdir(folder);
  vi.stubEnv("PORT", undefined).stubEnv("HOST", "localhost");
  writeFileSync(".env", "\ufeffPORT=4321\r\nHOST=127.0.0.1\r\n", encoding);
  expect(configFrom({})).toMatchObject({ port: 4321, host: "localhost" });
});
