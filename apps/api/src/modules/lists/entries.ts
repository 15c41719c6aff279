import type { Entry } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { z } from "zod";

export const role = z.enum(["answer", "guess"]);

export interface ListShape {
  readonly language: LanguageId;
  readonly length: number;
}

const sameTexts = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && a.every((text, i) => text === b[i]);

export function sameEntry(a: Entry | null, b: Entry | null): boolean {
  if (!a || !b || a === b) return a === b;
  return (
    a.role === b.role && sameTexts(a.spellings, b.spellings) && sameTexts(a.meanings, b.meanings)
  );
}
