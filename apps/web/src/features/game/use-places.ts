import { possibleLetters, type Row } from "@itsumoji/core/game";
import { languages } from "@itsumoji/core/language";
import type { ListShape } from "../../platform/lists";
import { useSettings } from "../../platform/settings";

/** The letters that can still stand in each place, once a row has hints and if the player wants. */
export function usePlaces({ language, length }: ListShape, rows: readonly Row[]) {
  const { rememberHints } = useSettings();
  if (!rememberHints || !rows[0]?.hints) return undefined;
  return possibleLetters(languages[language], length, rows);
}
