import { unzipSync } from "fflate";
import { UnreadableFile } from "../unreadable-file";

const canonical = (name: string) => name.replaceAll("\\", "/").toLowerCase();

/**
 * All calls of `unpack` share one budget. fflate stops at the size that a member declares, so an
 * archive that lies about it costs nothing either.
 */
export function openZip(bytes: Uint8Array, maxUnpacked: number) {
  function unzip(wanted: (name: string, size: number) => boolean) {
    try {
      return unzipSync(bytes, {
        filter: ({ name, size, originalSize }) =>
          wanted(canonical(name), Math.max(size, originalSize)),
      });
    } catch (error) {
      throw error instanceof UnreadableFile ? error : new UnreadableFile("damaged-workbook");
    }
  }
  const names = new Set<string>();
  unzip((name) => {
    names.add(name);
    return false;
  });

  let unpacked = 0;
  /** The members that exist, in the order of their paths. */
  function unpack(paths: readonly string[]): (Uint8Array | undefined)[] {
    const wanted = new Set(paths.map(canonical));
    const files = unzip((name, size) => {
      if (wanted.has(name)) unpacked += size;
      if (unpacked > maxUnpacked) throw new UnreadableFile("unpacks-too-large", maxUnpacked);
      return wanted.has(name);
    });
    const found = new Map(Object.entries(files).map(([name, data]) => [canonical(name), data]));
    // A part that is named twice is given once, or it could be read again and again at no cost.
    return paths.map(canonical).map((path) => (wanted.delete(path) ? found.get(path) : undefined));
  }
  return { names, unpack };
}

export type Zip = ReturnType<typeof openZip>;
