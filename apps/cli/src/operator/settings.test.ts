import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { configFrom } from "./settings";

function enterNewFolder() {
  const [before, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), "itsumoji-env-"))];
  onTestFinished(() => {
    process.chdir(before);
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    rmSync(folder, { recursive: true });
  });
  process.chdir(folder);
}

test("a file or a flag that has no effect is named", () => {
  enterNewFolder();
  const warn = vi.spyOn(console, "error").mockImplementation(() => {});
  vi.stubEnv("DATABASE_URL", undefined);
  configFrom({ data: "new" });
  writeFileSync(".env.txt", "");
  configFrom({});
  writeFileSync(".env", "  # The class's database\r\nDATABASE_URL=postgresql://localhost/words");
  configFrom({});
  configFrom({ data: "new" });
  expect(warn.mock.calls.flat()).toEqual([
    "warning: .env.txt is not read. Rename it to .env",
    "warning: DATABASE_URL is set, so PostgreSQL is used and --data is not",
  ]);
});

test.each(["utf8", "utf16le"])("a .env in %s with a mark keeps its first setting", (encoding) => {
  enterNewFolder();
  vi.stubEnv("PORT", undefined).stubEnv("HOST", "localhost");
  writeFileSync(".env", "\ufeffPORT=4321\r\nHOST=127.0.0.1\r\n", encoding);
  expect(configFrom({})).toMatchObject({ port: 4321, host: "localhost" });
});

test.each(["\n  \n", "\r\n\t\r\n", "\n\u3000\n", "\n  # a note\n", "\nstray text\n"])(
  "a setting after %j is kept",
  (between) => {
    enterNewFolder();
    vi.stubEnv("DATABASE_URL", undefined);
    writeFileSync(".env", `# Ours${between}DATABASE_URL=postgresql://localhost/words`);
    expect(configFrom({}).databaseUrl).toBe("postgresql://localhost/words");
  },
);
