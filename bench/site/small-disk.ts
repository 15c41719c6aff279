import { execFileSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmdirSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const MEGABYTES = 200;

/** A small disk of our own, in memory, that is safe to fill. Mounting it needs root on Linux. */
export function mountSmallDisk() {
  const folder = mkdtempSync(join(tmpdir(), "itsumoji-disk-"));
  try {
    execFileSync("mount", ["-t", "tmpfs", "-o", `size=${MEGABYTES}m`, "tmpfs", folder], {
      stdio: "pipe",
    });
  } catch {
    rmdirSync(folder);
    throw new Error("The full-disk trial mounts a tmpfs, so it needs root on Linux.");
  }
  const filler = join(folder, "filler");
  return {
    folder,
    fill() {
      const file = openSync(filler, "a");
      try {
        for (let written = 0; written <= MEGABYTES; written++)
          writeSync(file, Buffer.alloc(1 << 20));
        throw new Error("The disk did not fill");
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
      } finally {
        closeSync(file);
      }
    },
    free: () => rmSync(filler),
    unmount() {
      execFileSync("umount", ["--lazy", folder]);
      rmdirSync(folder);
    },
  };
}
