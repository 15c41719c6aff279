// Reads an uploaded file against a draft. Runs in a worker thread.
import { writeCsv } from "@itsumoji/words/reader";
import { isRefused } from "../../../platform/refusal";
import { type Compared, compareUpload, preview, type Upload } from "../../importing";
import { type DraftSource, openDraft } from "../draft/draft";
import { packChange } from "../draft/plan";

function againstDraft<T>(source: DraftSource, upload: Upload, use: (compared: Compared) => T) {
  const compared = compareUpload(upload, source, openDraft(source).entries);
  return isRefused(compared) ? compared : use(compared);
}

export const previewImport = (source: DraftSource, upload: Upload) =>
  againstDraft(source, upload, preview);

export const planImport = (source: DraftSource, upload: Upload) =>
  againstDraft(source, upload, ({ patches }) => packChange(openDraft(source), patches));

export const listRefusals = (source: DraftSource, upload: Upload) =>
  againstDraft(source, upload, ({ refusals }) => {
    const rows = refusals.map(({ line, text, reason }) => [String(line), text, reason]);
    return {
      file: Buffer.from(writeCsv([["line", "text", "reason"], ...rows])).toString("base64"),
    };
  });
