import type { FileLimits } from "@itsumoji/words/reader";
import { isRefused } from "../../platform/refusal";
import type { ListShape } from "../lists";
import { compareUpload, preview, type Upload } from "./compare";

/** For a list that the file replaces. */
function readUpload([upload, shape, limits]: [Upload, ListShape, FileLimits]) {
  const compared = compareUpload(upload, shape, new Map(), limits);
  if (isRefused(compared)) return compared;
  // As one text, which the request thread passes on without building its objects.
  const entries = JSON.stringify(compared.patches.map(({ after }) => after));
  return { preview: preview(compared), entries };
}

export const importingTasks = { readUpload };
