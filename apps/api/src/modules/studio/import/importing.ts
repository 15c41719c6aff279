import type { Platform } from "../../../platform/platform";
import { accepted } from "../../../platform/refusal";
import type { Upload } from "../../importing";
import type { Curator } from "../audit";
import { changeDraft, draftThread, loadDraft, SLOW } from "../draft/store";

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
