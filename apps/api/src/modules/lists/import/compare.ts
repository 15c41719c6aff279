// Reads an uploaded file against a list's entries. Runs in a worker thread.
import type { Entry } from "@itsumoji/core/game";
import {
  type FileLimits,
  mergeInfo,
  outgrowsText,
  type ReadOptions,
  type RefusalReason,
  readWords,
  UnreadableFile,
} from "@itsumoji/words/reader";
import { isRefused, type Refused, refused } from "../../../platform/refusal";
import { type ListShape, sameEntry } from "../words/entries";
import { fillIn } from "../words/from-dictionary";
import { asWritten } from "../words/source";

export interface Upload {
  /** The bytes, in base64. */
  readonly file: string;
  readonly encoding?: ReadOptions["encoding"];
  readonly layout?: ReadOptions["layout"];
  readonly readings?: ReadOptions["readings"];
  /** The role of new words, where the file has no role column. */
  readonly role?: Entry["role"];
  /** A tag for all of its words. */
  readonly unit?: string;
}

/** How many rows of each kind a preview lists. The counts, and the file of refusals, are whole. */
const SHOWN = 200;

async function read(
  { file, encoding, layout, readings }: Upload,
  { language, length }: ListShape,
  limits: FileLimits,
) {
  try {
    const options = { language, length, encoding, layout, readings, limits };
    return await readWords(Buffer.from(file, "base64"), options);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return refused("BAD_REQUEST", error.problem, { value: error.detail });
  }
}

/** A file's meanings are its curator's own, and take the place of the dictionary's for that spelling. */
function merge(before: Entry | null, found: Omit<Entry, "role">) {
  const isNew = found.meanings.some((meaning) => meaning && !before?.meanings.includes(meaning));
  const [spelling] = found.spellings;
  const replaces =
    isNew && before && !before.writtenIn && (!spelling || before.spellings.includes(spelling));
  const kept = replaces
    ? { ...before, spellings: spelling ? [] : before.spellings.slice(0, 1), meanings: [] }
    : before;
  const merged = mergeInfo(kept ?? undefined, found);
  if (!merged) return undefined;
  return isNew ? asWritten({ ...before, ...merged }) : { ...before, ...merged };
}

export async function compareUpload(
  upload: Upload,
  shape: ListShape,
  listed: ReadonlyMap<string, Entry>,
  limits: FileLimits,
) {
  const reading = await read(upload, shape, limits);
  if (isRefused(reading)) return reading;
  const hasMeanings = reading.layout.columns.includes("meaning");
  const patches: { word: string; line: number; before: Entry | null; after: Entry }[] = [];
  const refusals = [...reading.refused];
  for (const found of reading.words) {
    const { word, line } = found;
    const before = listed.get(word) ?? null;
    const tags = upload.unit ? [...new Set([...(found.tags ?? []), upload.unit])] : found.tags;
    const info = merge(before, { ...found, tags });
    // Importing a file of guesses never takes an answer away, unless the file says so.
    const role = found.role ?? (before?.role === "answer" ? "answer" : (upload.role ?? "answer"));
    const isBare = !hasMeanings && !before && role === "answer";
    if (info)
      patches.push({
        word,
        line,
        before,
        after: { ...(isBare ? fillIn(shape, info) : info), role },
      });
    else refusals.push({ line, text: word, reason: "too-long" });
  }
  const { text } = limits;
  if (outgrowsText(listed, patches, text))
    return refused("BAD_REQUEST", "too-much-text", { value: text });
  return { reading, patches, refusals: refusals.sort((a, b) => a.line - b.line) };
}

export type Compared = Exclude<Awaited<ReturnType<typeof compareUpload>>, Refused>;

export function preview({ reading, patches, refusals }: Compared) {
  const { words, refused: _refused, repeats, ...file } = reading;
  const lookedUp = new Set(words.flatMap((it) => (it.lookedUp ? it.word : [])));
  const added = patches.filter(({ before }) => !before);
  const known = patches.filter(({ before }) => before);
  const merged = [
    ...known.slice(0, SHOWN).map(({ line, before, after }) => ({
      line,
      word: after.word,
      spellings: after.spellings,
      meanings: after.meanings,
      tags: after.tags,
      into: sameEntry(before, after) ? ("same" as const) : ("list" as const),
    })),
    ...repeats
      .slice(0, SHOWN)
      .map(({ role: _role, ...repeat }) => ({ ...repeat, into: "file" as const })),
  ];
  const reasons = new Map<RefusalReason, { count: number; rows: typeof refusals }>();
  for (const refusal of refusals) {
    const group = reasons.get(refusal.reason) ?? { count: 0, rows: [] };
    reasons.set(refusal.reason, group);
    if (group.count++ < SHOWN) group.rows.push(refusal);
  }
  return {
    ...file,
    asked: file.asked.slice(0, SHOWN),
    /** How many entries applying would add or alter. */
    changes: added.length + known.filter(({ before, after }) => !sameEntry(before, after)).length,
    added: {
      count: added.length,
      rows: added
        .slice(0, SHOWN)
        .map(({ line, after }) => ({ line, ...after, lookedUp: lookedUp.has(after.word) })),
    },
    merged: {
      count: known.length + repeats.length,
      rows: merged.sort((a, b) => a.line - b.line).slice(0, SHOWN),
    },
    refused: {
      count: refusals.length,
      // The rare reasons first: they are the ones that a curator can mend.
      groups: [...reasons]
        .map(([reason, group]) => ({ reason, ...group }))
        .sort((a, b) => a.count - b.count),
    },
  };
}
