import { ENCODINGS } from "@itsumoji/core/decode";
import { ANY_LENGTHS } from "@itsumoji/core/game";
import { COLUMN_USES, ENTRY_LIMITS, type FileLimits, MAX_COLUMNS } from "@itsumoji/words/reader";
import { z } from "zod";
import { counter } from "../../../platform/inputs";
import { role } from "../words/entries";

const MOST_CHOICES = 200;

/** The size of a request that carries a file at the limit. */
export const importBodyBytes = ({ bytes }: FileLimits) => Math.ceil((bytes * 4) / 3) + 32_768;

/** Nothing is kept between preview and import: the browser sends the file each time. */
export const importInput = (limits: FileLimits) =>
  z.object({
    file: z.string().max(importBodyBytes(limits)),
    encoding: z.enum(ENCODINGS).optional(),
    layout: z
      .object({
        sheet: counter,
        across: z.boolean(),
        headerLine: counter,
        columns: z.array(z.enum(COLUMN_USES)).max(MAX_COLUMNS),
      })
      .partial()
      .optional(),
    /** By spelling, the choice among the readings that the preview asked about. */
    readings: z
      .record(z.string().max(ENTRY_LIMITS.spellingLength), z.string().max(ANY_LENGTHS.max))
      .refine((chosen) => Object.keys(chosen).length <= MOST_CHOICES)
      .optional(),
    role: role.optional(),
  });
