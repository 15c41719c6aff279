import { ENCODINGS } from "@itsumoji/core/decode";
import { COLUMN_USES, type FileLimits, MAX_COLUMNS } from "@itsumoji/words/reader";
import { z } from "zod";
import type { Sender } from "../../platform/context";
import { counter } from "../../platform/inputs";
import type { Platform } from "../../platform/platform";
import { accepted } from "../../platform/refusal";
import { type ListShape, role } from "../lists";
import type { Upload } from "./compare";

/** The size of a request that carries a file at the limit. */
export const importBodyBytes = ({ bytes }: FileLimits) => Math.ceil((bytes * 4) / 3) + 16_384;

/** Nothing is kept between preview and import: the browser sends the file each time. */
export const importInput = (limits: FileLimits) =>
  z.object({
    file: z.string().max(importBodyBytes(limits)),
    encoding: z.enum(ENCODINGS).optional(),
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

/** Reads a file that is to be a whole list, such as a class's. */
export async function readImport(
  platform: Platform,
  upload: Upload,
  list: ListShape,
  limits: FileLimits,
  by: Sender,
) {
  const shape = { language: list.language, length: list.length };
  return accepted(await platform.pool.run("readUpload", [upload, shape, limits], { by }));
}
