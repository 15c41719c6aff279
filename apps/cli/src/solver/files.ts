import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText } from "@itsumoji/core/decode";
import { readEncoding } from "../encoding-option";
import { InputError } from "../input-error";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

export function withFile<T>(verb: string, file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot ${verb} ${file}: ${CAUSES[code] ?? message}`);
  }
}

/** Stops just past the limit, so that a huge file or an endless pipe is refused at once. */
export function readUpTo(file: string, limit: number): Uint8Array {
  return withFile("read", file, () => {
    const buffer = Buffer.allocUnsafeSlow(limit + 1);
    const handle = openSync(file, "r");
    let size = 0;
    try {
      for (let got = 1; got > 0 && size <= limit; size += got) {
        got = readSync(handle, buffer, size, buffer.length - size, null);
      }
    } finally {
      closeSync(handle);
    }
    if (size > limit) throw new Error(`it is larger than ${Math.round(limit / 1024)} KB`);
    return buffer.subarray(0, size);
  });
}

/** `encoding` is the value of `--encoding`. Without it, the encoding is detected. */
export const readText = (file: string, limit: number, encoding?: string) =>
  decodeText(readUpTo(file, limit), readEncoding(encoding)).text;

type FilesByOption = Record<string, string | undefined>;

/** Refuses to write a result over a file that is read, or over another result. */
export function refuseOverwriting(read: FilesByOption, written: FilesByOption): void {
  const uses = new Map<string, string>();
  for (const [option, file] of Object.entries({ ...read, ...written })) {
    // Several results may go to one terminal or pipe.
    if (file === undefined || (existsSync(file) && !statSync(file).isFile())) continue;
    const path = existsSync(file) ? realpathSync.native(file) : resolve(file);
    const other = uses.get(path);
    if (other !== undefined && option in written) {
      throw new InputError(`--${option} would overwrite ${file}, the file of --${other}`);
    }
    uses.set(path, option);
  }
}
