import { COLUMN_USES, type FileLimits, MAX_COLUMNS } from "@itsumoji/words/reader";
import { z } from "zod";
import type { Platform } from "../../../platform/platform";
import type { Curator } from "../audit";
import type { ListShape } from "../draft/draft";
import { accepted, changeDraft, draftThread, loadDraft, SLOW } from "../draft/store";
import { counter, role } from "../inputs";
import type { Upload } from "./compare";

/** The size of a request that carries a file at the limit. */
export const importBodyBytes = ({ bytes }: FileLimits) => Math.ceil((bytes * 4) / 3) + 16_384;

/** Nothing is kept between preview and import: the browser sends the file each time. */
export const importInput = (limits: FileLimits) =>
  z.object({
    file: z.string().max(importBodyBytes(limits)),
    layout: z
      .object({
        sheet: counter,
        headerLine: counter,
        columns: z.array(z.enum(COLUMN_USES)).max(MAX_COLUMNS),
      })
      .partial()
      .optional(),
    role: role.optional(),
  });

/** Reads a file for a list that is kept outside the studio, such as a class's. */
export async function readImport(
  platform: Platform,
  upload: Upload,
  list: ListShape,
  limits: FileLimits,
) {
  const shape = { language: list.language, length: list.length };
  return accepted(await platform.pool.run("readUpload", [upload, shape, limits]));
}

export async function previewImport(platform: Platform, listId: string, upload: Upload) {
  const source = await loadDraft(platform, listId);
  return accepted(await draftThread(platform).run("previewImport", [source, upload], SLOW));
}

export async function listRefusals(platform: Platform, listId: string, upload: Upload) {
  const source = await loadDraft(platform, listId);
  return accepted(await draftThread(platform).run("listRefusals", [source, upload], SLOW));
}

export function applyImport(curator: Curator, listId: string, upload: Upload) {
  return changeDraft(curator, listId, "import", (source) =>
    draftThread(curator.platform).run("planImport", [source, upload], SLOW),
  );
}
