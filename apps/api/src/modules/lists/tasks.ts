import { exportEntries } from "@itsumoji/words/reader";
import { type DraftSource, openDraft } from "./draft/draft";
import { planChange } from "./draft/plan";
import { findTyped, searchDraft } from "./draft/search";
import { countByLength, listRefusals, previewImport } from "./import/against-draft";
import { readNewWords } from "./import/new-words";
import { measureDifficulty } from "./publishing/difficulty";
import { planRollBack } from "./publishing/rebase";
import { diffVersions, packDraft, reviewDraft } from "./publishing/review";

/** A task has one input. Here that is the list of a function's arguments. */
const task =
  <Args extends unknown[], Result>(work: (...args: Args) => Result) =>
  (args: Args) =>
    work(...args);

const exportDraft = (source: DraftSource, format: "csv" | "xlsx") =>
  exportEntries(openDraft(source).sorted, format);

export const listsTasks = {
  searchDraft: task(searchDraft),
  findTyped: task(findTyped),
  planChange: task(planChange),
  exportDraft: task(exportDraft),
  previewImport: task(previewImport),
  listRefusals: task(listRefusals),
  countByLength: task(countByLength),
  readNewWords: task(readNewWords),
  reviewDraft: task(reviewDraft),
  diffVersions: task(diffVersions),
  packDraft: task(packDraft),
  planRollBack: task(planRollBack),
  measureDifficulty: task(measureDifficulty),
};
