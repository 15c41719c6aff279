import { openAsBlob } from "node:fs";
import { open } from "node:fs/promises";
import { withoutMedia } from "@itsumoji/core/deck";
import { WORD_LENGTHS } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { COLUMN_USES, FILE_LIMITS, readWords, UnreadableFile } from "@itsumoji/words/reader";
import { readEncoding } from "../encoding-option";
import { InputError } from "../input-error";
import { describeLayout, describeRest, rejectionsOf } from "./report";

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

/** A deck is read without its media, where the file can be read in parts. */
async function streamOf(file: string): Promise<AsyncIterable<Uint8Array>> {
  if (file === "-") return process.stdin;
  const handle = await open(file);
  if (!(await handle.stat()).isFile()) return handle.createReadStream();
  await handle.close();
  return (await withoutMedia(await openAsBlob(file))).stream();
}

/** Stops just past the limit, so that a huge file or an endless pipe is refused at once. */
async function readBounded(file: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of await streamOf(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > FILE_LIMITS.bytes) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot read ${file}: ${FILE_ERRORS[code] ?? message}`);
  }
  return Buffer.concat(chunks);
}

interface CheckOptions {
  readonly language: LanguageId;
  readonly length: string;
  readonly column?: string;
  readonly columns?: string;
  readonly header?: string;
  readonly sheet?: string;
  readonly direction?: "down" | "across";
  readonly encoding?: string;
  readonly json?: boolean;
}

function readLayout({ columns, header, sheet, direction }: CheckOptions) {
  function number(flag: string, given: string | undefined, least: number) {
    if (given === undefined) return undefined;
    if (/^\d+$/.test(given) && Number(given) >= least) return Number(given) - least;
    throw new InputError(`${flag} must be a whole number from ${least}, not "${given}"`);
  }
  function use(given: string) {
    const found = COLUMN_USES.find((it) => it === given.trim());
    if (found) return found;
    throw new InputError(`--columns takes ${COLUMN_USES.join(", ")}, not "${given}"`);
  }
  return {
    sheet: number("--sheet", sheet, 1),
    headerLine: number("--header", header, 0),
    across: direction && direction === "across",
    columns: columns?.split(",").map(use),
  };
}

async function readFile(file: string, options: CheckOptions) {
  const { language, length: given, column } = options;
  const [encoding, layout] = [readEncoding(options.encoding), readLayout(options)];
  const { min, max } = WORD_LENGTHS;
  const length = given === "any" ? given : /^\d+$/.test(given) ? Number(given) : 0;
  if (length !== "any" && (length < min || length > max)) {
    throw new InputError(`--length must be from ${min} to ${max} or "any", not "${given}"`);
  }
  try {
    return await readWords(await readBounded(file), { language, length, column, encoding, layout });
  } catch (error) {
    throw error instanceof UnreadableFile ? new InputError(`${file}: ${error.message}`) : error;
  }
}

const asLines = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join("");

export async function checkWords(file: string, options: CheckOptions): Promise<void> {
  const reading = await readFile(file, options);
  const { unused, otherLanguage } = reading;
  const words = reading.words.map(({ word }) => word);
  const entries = reading.words.map(({ line: _, ...entry }) => entry);
  const asJson = () =>
    JSON.stringify({ words, entries, rejected: rejectionsOf(reading), unused, otherLanguage });
  process.stdout.write(asLines(options.json ? [asJson()] : words));
  process.stderr.write(
    asLines([...describeLayout(reading), ...(options.json ? [] : describeRest(reading))]),
  );
}
