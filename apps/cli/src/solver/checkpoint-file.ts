import { randomUUID } from "node:crypto";
import { existsSync, renameSync, writeFileSync } from "node:fs";
import type { Checkpoint, PlayOutOptions } from "@itsumoji/core/solver";
import { InputError } from "../input-error";
import { readUpTo, withFile } from "./files";

const MAX_BYTES = 1024 * 1024;

/** Resumes from a file if it holds anything, and keeps it up to date. */
export function checkpointIn(file: string): Pick<PlayOutOptions, "checkpoint" | "onCheckpoint"> {
  return {
    checkpoint: existsSync(file) ? read(file) : undefined,
    // The file is replaced in one step, so that a kill at any moment leaves a whole one.
    onCheckpoint: (checkpoint) =>
      withFile("write", file, () => {
        const part = `${file}.${randomUUID()}.part`;
        writeFileSync(part, `${JSON.stringify(checkpoint)}\n`, { flush: true });
        renameSync(part, file);
      }),
  };
}

function read(file: string): Checkpoint | undefined {
  const text = new TextDecoder().decode(readUpTo(file, MAX_BYTES));
  try {
    // The solver judges what it holds, but would take `null` for no checkpoint.
    return text.trim() === "" ? undefined : (JSON.parse(text) ?? {});
  } catch {
    throw new InputError(`${file} is not a checkpoint. Name another file, or delete this one`);
  }
}
