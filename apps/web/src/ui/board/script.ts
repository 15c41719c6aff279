import { toKatakana } from "@itsumoji/core/language";
import { useSettings } from "../../platform/settings";

/** Writes letters as the player wants them on tiles and keys. */
export function useScript(): (letters: string) => string {
  return useSettings().katakana ? toKatakana : (letters) => letters;
}
