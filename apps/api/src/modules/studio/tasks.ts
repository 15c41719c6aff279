import { exportEntries } from "@itsumoji/words/reader";
import { planClassEdit } from "./class-words/plan";
import { type DraftSource, openDraft } from "./draft/draft";
import { planChange } from "./draft/plan";
import { findTyped, searchDraft } from "./draft/search";
import { listRefusals, planImport, previewImport } from "./import/against-draft";
import { measureDifficulty } from "./publishing/difficulty";
import { planRollBack } from "./publishing/rebase";
import { diffVersions, packDraft, reviewDraft } from "./publishing/review";

/** A task has one input. Here that is the list of a function's arguments. */
const task =
  <Args extends unknown[], Result>(work: (...args: Args) => Result) =>
  (args: Args) =>
    work(...args);

const exportDraft = (source: DraftSource, format: "csv" | "xlsx") => ({
  file: Buffer.from(exportEntries(openDraft(source).sorted, format)).toString("base64"),
});

export const studioTasks = {
  searchDraft: task(searchDraft),
  findTyped: task(findTyped),
  planChange: task(planChange),
  planClassEdit: task(planClassEdit),
  exportDraft: task(exportDraft),
  previewImport: task(previewImport),
  listRefusals: task(listRefusals),
  planImport: task(planImport),
  reviewDraft: task(reviewDraft),
  diffVersions: task(diffVersions),
  packDraft: task(packDraft),
  planRollBack: task(planRollBack),
  measureDifficulty: task(measureDifficulty),
};
