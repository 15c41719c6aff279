// Reads an uploaded file for a word book, whose words a file never changes. Runs in a worker thread.
import type { FileLimits } from "@itsumoji/words/reader";
import { isRefused } from "../../../platform/refusal";
import type { ListShape } from "../words/entries";
import { compareUpload, preview, type Upload } from "./compare";

export async function readNewWords(
  upload: Upload,
  shape: ListShape,
  known: readonly string[],
  limits: FileLimits,
) {
  const compared = await compareUpload(upload, shape, new Map(), limits);
  if (isRefused(compared)) return compared;
  const isKnown = new Set(known);
  const patches = compared.patches.map((it) =>
    isKnown.has(it.word) ? { ...it, before: it.after } : it,
  );
  return {
    preview: preview({ ...compared, patches }),
    entries: patches.flatMap(({ before, after }) => (before ? [] : after)),
  };
}
