import { findAbusiveEnglish } from "./english";
import { findAbusiveJapanese } from "./japanese";

/**
 * The first abusive word of a name or a sentence in either language, if it has one. In doubt it
 * finds none: what it misses can be reported, but nobody can appeal against their own name.
 */
export function findAbuse(text: string): string | undefined {
  const plain = text.replace(/\p{Default_Ignorable_Code_Point}/gu, "").normalize("NFKC");
  return findAbusiveEnglish(plain) ?? findAbusiveJapanese(plain);
}
