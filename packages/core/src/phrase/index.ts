// A phrase such as "ice cream" or "o'clock" is played by its letters alone. Its first spelling has
// the separators, which stand fixed on the board, and any capitals.
import type { WordInfo } from "../game/list";
import { fold } from "../language/fold";

type Spelt = Pick<WordInfo, "word" | "spellings">;

const SEPARATORS = /[\s'’.・-]/g;

export const lettersOf = (written: string) => written.replace(SEPARATORS, "");

/** What follows each letter of a phrase, or "". Undefined where nothing parts a word's letters. */
export function separatorsOf({ word, spellings: [written = word] }: Spelt): string[] | undefined {
  if (written.length === word.length || fold(lettersOf(written)) !== word) return undefined;
  const pieces = written.match(/[^\s'’.・-][\s'’.・-]*/g) ?? [];
  const separators = pieces.map((piece) => piece.slice(1).trim().charAt(0) || piece.charAt(1));
  return separators.slice(0, -1).some(Boolean) ? separators : undefined;
}

/** A word of Latin letters as its list writes it, such as "Monday" or "ice cream". Any other as it is. */
export function headwordOf({ word, spellings: [written = word] }: Spelt): string {
  return lettersOf(written).toLowerCase() === word ? written : word;
}
