import { inflateRawSync } from "node:zlib";
import { UnreadableFile } from "../unreadable-file";

const END_OF_DIRECTORY = "PK\x05\x06";
const END_OF_DIRECTORY_64 = "PK\x06\x06";
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP64_FIELD = 0xffffffff;

interface Member {
  readonly deflated: boolean;
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
}

function readDirectory(zip: Buffer): Map<string, Member> {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new RangeError("no directory");
  let at = zip.readUInt32LE(end + 16);
  if (at === IN_ZIP64_FIELD) at = zip.readUInt32LE(zip.lastIndexOf(END_OF_DIRECTORY_64) + 48);
  const members = new Map<string, Member>();
  while (zip.readUInt32LE(at) === DIRECTORY_ENTRY) {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    let wide = nameEnd - 4;
    const [size = 0, packedSize = 0, offset = 0] = [24, 20, 42].map((field) => {
      const value = zip.readUInt32LE(at + field);
      if (value !== IN_ZIP64_FIELD) return value;
      wide += 8;
      return Number(zip.readBigUInt64LE(wide));
    });
    const name = zip.toString("utf8", at + 46, nameEnd).replaceAll("\\", "/");
    const deflated = zip.readUInt16LE(at + 10) !== 0;
    members.set(name.toLowerCase(), { deflated, size, packedSize, offset });
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
  return members;
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw new UnreadableFile("damaged-workbook");
  }
}

/**
 * Gives a function that unpacks one member as text. All calls share one budget, and zlib stops at
 * the size that a member declares, so an archive that lies about it costs nothing either.
 */
export function openZip(bytes: Uint8Array, maxUnpacked: number) {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const members = orDamaged(() => readDirectory(zip));
  let unpacked = 0;
  return (name: string): string | undefined => {
    const member = members.get(name.toLowerCase());
    if (!member) return undefined;
    const { deflated, size, packedSize, offset } = member;
    unpacked += Math.max(size, packedSize);
    if (unpacked > maxUnpacked) throw new UnreadableFile("unpacks-too-large", maxUnpacked);
    return orDamaged(() => {
      const start = offset + 30 + zip.readUInt16LE(offset + 26) + zip.readUInt16LE(offset + 28);
      const packed = zip.subarray(start, start + packedSize);
      return (deflated ? inflateRawSync(packed, { maxOutputLength: size + 1 }) : packed).toString();
    });
  };
}
