import { ENCODINGS } from "@itsumoji/core/decode";
import { COLUMN_USES, type FileLimits, MAX_COLUMNS } from "@itsumoji/words/reader";
import { z } from "zod";
import { counter } from "../../../platform/inputs";
import { role } from "../words/entries";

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
