/** Where an Anki package has its notes, newest layout first. Beside a newer one, the oldest is a stub. */
export const COLLECTIONS = ["collection.anki21b", "collection.anki21", "collection.anki2"];

// The fixed parts of a zip's records: its end, an entry of its directory, and a member's header.
const [END, ENTRY, HEADER] = [22, 46, 30];
const END_SIGNATURE = 0x06054b50;
const MAX_COMMENT = 0xffff;
const MAX_DIRECTORY = 16 * 2 ** 20;

const viewOf = async (part: Blob) => new DataView(await part.arrayBuffer());

/** The zip's directory entries by name, or none where the file is no zip. */
async function readDirectory(file: Blob): Promise<Map<string, DataView<ArrayBuffer>>> {
  const entries = new Map<string, DataView<ArrayBuffer>>();
  const tail = await viewOf(file.slice(Math.max(0, file.size - END - MAX_COMMENT)));
  let end = tail.byteLength - END;
  while (end >= 0 && tail.getUint32(end, true) !== END_SIGNATURE) end--;
  if (end < 0) return entries;
  const [size, start] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  const directory = await viewOf(file.slice(start, start + Math.min(size, MAX_DIRECTORY)));
  for (let at = 0; at + ENTRY <= directory.byteLength; ) {
    const [name = 0, extra = 0, comment = 0] = [28, 30, 32].map((it) =>
      directory.getUint16(at + it, true),
    );
    const entry = directory.buffer.slice(at, at + ENTRY + name + extra + comment);
    const path = new TextDecoder().decode(entry.slice(ENTRY, ENTRY + name));
    if (COLLECTIONS.includes(path)) entries.set(path, new DataView(entry));
    at += entry.byteLength;
  }
  return entries;
}

/**
 * An Anki package with its notes alone, or any other file as it is. Sounds and pictures are often
 * hundreds of megabytes, and zip libraries want the whole file in memory. This reads none of them.
 */
export async function withoutMedia(file: Blob): Promise<Blob> {
  const entries = await readDirectory(file);
  const [entry] = COLLECTIONS.flatMap((name) => entries.get(name) ?? []);
  if (!entry) return file;
  const start = entry.getUint32(42, true);
  const header = await viewOf(file.slice(start, start + HEADER));
  if (header.byteLength < HEADER) return file;
  const length =
    HEADER + header.getUint16(26, true) + header.getUint16(28, true) + entry.getUint32(20, true);
  entry.setUint32(42, 0, true);
  const end = new DataView(new ArrayBuffer(END));
  end.setUint32(0, END_SIGNATURE, true);
  for (const count of [8, 10]) end.setUint16(count, 1, true);
  end.setUint32(12, entry.byteLength, true);
  end.setUint32(16, length, true);
  return new Blob([file.slice(start, start + length), entry, end]);
}
