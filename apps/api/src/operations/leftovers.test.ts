import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lockFolder } from "../platform/database/folder-lock";
import { writeBackupFile } from "./backup-file";
import { clearScratch, SCRATCH, unfinishedName } from "./leftovers";

const AN_HOUR_AGO = new Date(Date.now() - 3_600_000);
const age = (path) => utimesSync(path, AN_HOUR_AGO, AN_HOUR_AGO);

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "itsumoji-left-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("an abandoned copy of the database goes; one that is new or being read stays", async () => {
  const dataDir = newFolder();
  const copy = (name) => join(dataDir, SCRATCH, name);
  for (const name of ["abandoned", "new", "read"]) mkdirSync(copy(name), { recursive: true });
  const reader = await lockFolder(copy("read"));
  age(copy("abandoned"));
  age(copy("read"));
  await clearScratch(dataDir);
  await reader.release();
  expect(readdirSync(join(dataDir, SCRATCH))).toEqual(["new", "read"]);
});

test("a backup clears the unfinished files of earlier ones, and nobody else's", async () => {
  const folder = newFolder();
  const running = basename(unfinishedName("other.backup"));
  const dead = [unfinishedName("monday.backup")];
  for (const name of [running, ...dead, "video.0a1b2c3d.part"]) {
    writeFileSync(join(folder, name), "");
    if (name !== running) age(join(folder, name));
  }
  const about = { createdAt: AN_HOUR_AGO.toISOString(), migrations: ["first"] };
  await writeBackupFile(join(folder, "site.backup"), about, []);
  expect(readdirSync(folder)).toEqual([running, "site.backup", "video.0a1b2c3d.part"]);
});
