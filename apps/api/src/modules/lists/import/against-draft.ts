// Reads an uploaded file against a draft. Runs in a worker thread.
import { WORD_LENGTHS } from "@itsumoji/core/game";
import { writeCsv } from "@itsumoji/words/reader";
import { isRefused } from "../../../platform/refusal";
import { type DraftSource, openDraft } from "../draft/draft";
import { limitsOf } from "../limits";
import { type Compared, compareUpload, preview, type Upload } from "./compare";

async function againstDraft<T>(
  source: DraftSource,
  upload: Upload,
  use: (compared: Compared) => T,
) {
  const compared = await compareUpload(upload, source, openDraft(source).entries, limitsOf(source));
  return isRefused(compared) ? compared : use(compared);
}

export const previewImport = (source: DraftSource, upload: Upload) =>
  againstDraft(source, upload, preview);

/** How many words of each length that a list can have a file holds. */
export function countByLength(source: DraftSource, upload: Upload) {
  return againstDraft({ ...source, length: "any" }, upload, ({ patches }) => {
    const counts = new Map<number, number>();
    for (const { word } of patches) counts.set(word.length, (counts.get(word.length) ?? 0) + 1);
    return [...counts]
      .map(([length, words]) => ({ length, words }))
      .filter(({ length }) => length >= WORD_LENGTHS.min && length <= WORD_LENGTHS.max)
      .sort((a, b) => a.length - b.length);
  });
}

export const listRefusals = (source: DraftSource, upload: Upload) =>
  againstDraft(source, upload, ({ refusals }) => {
    const rows = refusals.map(({ line, text, reason }) => [String(line), text, reason]);
    return { csv: Buffer.from(writeCsv([["line", "text", "reason"], ...rows])).toString() };
  });
