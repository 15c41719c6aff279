import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, vi } from "vitest";
import { createProgram } from "../program";

/** A folder that lasts for one test file, and a way to put files in it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "itsumoji-test-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const file = (name: string, content = "", mode = 0o644) => {
    writeFileSync(join(folder, name), content, { mode });
    return join(folder, name);
  };
  return { folder, file };
}

/** Runs a command in this process, and gives what it printed. */
export async function run(...args: string[]): Promise<string> {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    await createProgram().parseAsync(args, { from: "user" });
    return log.mock.calls.join("\n");
  } finally {
    log.mockRestore();
  }
}

export const json = async (...args: string[]) => JSON.parse(await run(...args, "--json"));
