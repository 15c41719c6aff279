import { exportEntries } from "@itsumoji/words/reader";
import { type DraftSource, openDraft } from "./draft/draft";
import { planChange } from "./draft/plan";
import { findTyped, searchDraft } from "./draft/search";
import { countByLength, listRefusals, previewImport } from "./import/against-draft";
import { readNewWords } from "./import/new-words";
import { measureDifficulty } from "./publishing/difficulty";
import { planRollBack } from "./publishing/rebase";
import { diffVersions, packDraft, reviewDraft } from "./publishing/review";

const exportDraft = (source: DraftSource, format: "csv" | "xlsx") =>
  exportEntries(openDraft(source).sorted, format);

export const listsTasks = {
  searchDraft,
  findTyped,
  planChange,
  exportDraft,
  previewImport,
  listRefusals,
  countByLength,
  readNewWords,
  reviewDraft,
  diffVersions,
  packDraft,
  planRollBack,
  measureDifficulty,
};
