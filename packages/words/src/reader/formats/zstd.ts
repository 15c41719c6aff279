import { Decompress } from "fzstd";
import { UnreadableFile } from "../unreadable-file";

/** RFC 8878 asks no decoder for more. */
const MAX_WINDOW = 8 * 2 ** 20;
/** The library moves its whole window for each block, so a small block counts as this much. */
const LEAST_BLOCK = 32 * 1024;

/**
 * The first frame, and the memory that its header asks for. The library allocates whatever a frame
 * asks, so it is given only this one. Anki writes no more.
 */
function firstFrame(data: Uint8Array) {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  if (view.getUint32(0, true) !== 0xfd2fb528) throw new UnreadableFile("damaged-deck");
  const flags = view.getUint8(4);
  const isOneSegment = (flags & 0x20) !== 0;
  const sizeBytes = flags >> 6 === 0 ? Number(isOneSegment) : 2 ** (flags >> 6);
  let at = 5 + Number(!isOneSegment) + ([0, 1, 2, 4][flags & 3] ?? 0) + sizeBytes;
  const size = data.subarray(at - sizeBytes, at).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const window = isOneSegment ? size : 2 ** (10 + (view.getUint8(5) >> 3));
  for (let isLast = false; !isLast; ) {
    const header = view.getUint16(at, true) + (view.getUint8(at + 2) << 16);
    const isRun = ((header >> 1) & 3) === 1;
    at += 3 + (isRun ? 1 : header >> 3);
    isLast = (header & 1) === 1;
  }
  return { frame: data.subarray(0, at + (flags & 4 ? 4 : 0)), window };
}

/** Unpacks twice, first only to count, so that a file past the limit never takes the memory. */
export function unpackZstd(data: Uint8Array, limit: number): Uint8Array {
  const { frame, window } = firstFrame(data);
  if (window > MAX_WINDOW) throw new UnreadableFile("unpacks-too-large", limit);
  const eachBlock = (take: (block: Uint8Array) => void) => new Decompress(take).push(frame, true);
  let [size, cost] = [0, -2 * LEAST_BLOCK];
  eachBlock(({ length }) => {
    size += length;
    cost += Math.max(length, LEAST_BLOCK);
    if (Math.max(size, cost) > limit) throw new UnreadableFile("unpacks-too-large", limit);
  });
  const unpacked = new Uint8Array(size);
  let at = 0;
  eachBlock((block) => {
    unpacked.set(block, at);
    at += block.length;
  });
  return unpacked;
}
