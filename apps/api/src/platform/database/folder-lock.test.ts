import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { FolderInUse, lockFolder, pipeName } from "./folder-lock";

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "itsumoji-lock-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("another process keeps the folder until it dies, even by kill -9", async () => {
  const folder = newFolder();
  const hold = `const { lockFolder } = await import(process.argv[1]);
    await lockFolder(process.argv[2]); console.log("held"); process.stdin.resume();`;
  const source = new URL("folder-lock.ts", import.meta.url).href;
  const holder = spawn(
    process.execPath,
    ["--import=tsx", "--input-type=module", "-e", hold, source, folder],
    {
      cwd: fileURLToPath(new URL(".", import.meta.url)),
    },
  );
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, "data");
  await expect(lockFolder(folder)).rejects.toThrow(FolderInUse);

  holder.kill("SIGKILL");
  await once(holder, "exit");
  await (await lockFolder(folder)).release();
  expect(readdirSync(join(folder, "lock"))).toEqual([]);
});

test("of several that start together, only one gets the folder, however long its path", async () => {
  const folder = join(newFolder(), "ながいなまえ".repeat(12));
  const outcomes = await Promise.allSettled([1, 2, 3, 4].map(() => lockFolder(folder)));
  const held = outcomes.filter((outcome) => outcome.status === "fulfilled");
  expect(held).toHaveLength(1);
  await held[0].value.release();
});

test("the lock's name on Windows is the same in any letter case", () => {
  const parent = newFolder();
  const [upper, lower, other] = ["Données", "donnÉes", "other"].map((name) => {
    mkdirSync(join(parent, name), { recursive: true });
    return pipeName(join(parent, name));
  });
  expect(upper).toBe(lower);
  expect(upper).not.toBe(other);
});
