import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { rename } from "node:fs/promises";
import { pipeline as connect } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { OperatorError } from "../platform/operator-error";
import { clearUnfinished, temporarily, unfinishedName } from "./leftovers";

// A backup is gzipped JSON, one value a line:
//   {"format":"itsumoji-backup","version":1,"createdAt":…,"site":…,"migrations":[…]}
//   {"table":…,"columns":[…]}    for each table, followed by
//   ["value",null,…]             for each row, every value in PostgreSQL's text form
//   {"sha256":…}                 of all the lines above

const FORMAT = "itsumoji-backup";
const VERSION = 1;
const LONGEST_LINE = 256 * 1024 * 1024;
const NEWLINE = 10;

const preamble = z.object({ format: z.literal(FORMAT), version: z.int() });
const header = z.object({
  createdAt: z.iso.datetime(),
  site: z.string().optional(),
  migrations: z.array(z.string()).min(1),
});
const section = z.object({ table: z.string(), columns: z.array(z.string()).min(1) });
const trailer = z.object({ sha256: z.string() });

export type Header = z.infer<typeof header>;
export type Section = z.infer<typeof section>;
export type Row = (string | null)[];

/** The file appears only once it is whole and on the disk, and only its owner can read it. */
export async function writeBackupFile(
  path: string,
  about: Header,
  content: AsyncIterable<(Section | Row)[]>,
): Promise<void> {
  async function* text() {
    const hash = createHash("sha256");
    const lines = (values: object[]) => {
      const chunk = values.map((value) => `${JSON.stringify(value)}\n`).join("");
      hash.update(chunk);
      return chunk;
    };
    yield lines([{ format: FORMAT, version: VERSION, ...about }]);
    for await (const values of content) yield lines(values);
    yield `${JSON.stringify({ sha256: hash.digest("hex") })}\n`;
  }
  await clearUnfinished(path);
  const unfinished = unfinishedName(path);
  try {
    await temporarily(unfinished, async () => {
      await pipeline(
        text,
        createGzip(),
        createWriteStream(unfinished, { mode: 0o600, flush: true }),
      );
      await rename(unfinished, path);
    });
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (!["open", "write", "fsync", "rename"].includes(syscall ?? "")) throw error;
    throw new OperatorError(`Cannot write ${path}: ${message.split(",")[0]}`);
  }
}

export const damaged = (why: string) => new OperatorError(`The backup is damaged: ${why}.`);
const notABackup = () => new OperatorError("The file is not an Itsumoji backup.");

async function* linesOf(path: string): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  let length = 0;
  let any = false;
  try {
    const bytes = connect(createReadStream(path), createGunzip({ chunkSize: 1 << 18 }), () => {});
    for await (const chunk of bytes as AsyncIterable<Buffer>) {
      any = true;
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        yield Buffer.concat([...pieces, chunk.subarray(start, end + 1)]);
        [pieces, length, start] = [[], 0, end + 1];
      }
      pieces.push(chunk.subarray(start));
      length += chunk.length - start;
      if (length > LONGEST_LINE) throw notABackup();
    }
    if (length > 0) yield Buffer.concat(pieces);
  } catch (error) {
    const { code = "", syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) throw new OperatorError(`Cannot read ${path}: ${message.split(",")[0]}`);
    if (!code.startsWith("Z_")) throw error;
    throw !any && message.includes("header") ? notABackup() : damaged(message);
  }
}

function parse(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

function readHeader(value: unknown): Header {
  const { data } = preamble.safeParse(value);
  if (!data) throw notABackup();
  if (data.version > VERSION) {
    throw new OperatorError(
      `The backup is newer than this program (format ${data.version}). Upgrade Itsumoji.`,
    );
  }
  const about = header.safeParse(value).data;
  if (!about) throw damaged("its first line is incomplete");
  return about;
}

/** Gives the header, then each section and its rows. Damage is certain only at the very end. */
export async function* readBackupFile(path: string): AsyncGenerator<Header | Section | Row> {
  const hash = createHash("sha256");
  let number = 0;
  let width: number | undefined;
  let ended = false;
  for await (const line of linesOf(path)) {
    if (ended) throw damaged("it goes on after its end");
    const value = parse(line);
    if (++number === 1) {
      yield readHeader(value);
    } else if (Array.isArray(value)) {
      const fits =
        value.length === width && value.every((cell) => cell === null || typeof cell === "string");
      if (!fits) throw damaged(`line ${number} does not fit its table`);
      yield value;
    } else {
      const start = section.safeParse(value).data;
      const end = trailer.safeParse(value).data;
      if (start) {
        width = start.columns.length;
        yield start;
      } else if (!end) throw damaged(`line ${number} cannot be read`);
      else if (end.sha256 !== hash.copy().digest("hex")) throw damaged("its checksum is wrong");
      else ended = true;
    }
    hash.update(line);
  }
  if (!ended) throw number === 0 ? notABackup() : damaged("its end is missing");
}

/** Reads a whole backup, and gives its header if nothing is wrong with it. */
export async function verifyBackupFile(path: string): Promise<Header> {
  let about: Header | undefined;
  for await (const value of readBackupFile(path)) about ??= value as Header;
  return about as Header;
}
