// Who wrote an entry's meanings.
import type { WordInfo } from "@itsumoji/core/game";
import { localeOf } from "@itsumoji/core/gloss";
import { builtInLists, findWord, listAnswers } from "@itsumoji/words";

/** Marks the meanings as a curator's own. */
export const asWritten = <Info extends WordInfo>(info: Info): Info => ({
  ...info,
  writtenIn: info.meanings.some(Boolean) ? localeOf(info.meanings.join(" ")) : undefined,
});

const keyOf = ({ word, meanings }: WordInfo) => [word, ...meanings].join("\n");
let builtIn: ReadonlySet<string> | undefined;

/** For a word stored before release 1.2, whose meanings are a curator's unless they are shipped. */
export function withLikelySource<Info extends WordInfo>(info: Info): Info {
  if (info.meanings.length === 0) return info;
  // Asked first, so that opening a built-in list does not load a dictionary.
  builtIn ??= new Set(builtInLists.flatMap(({ id }) => listAnswers(id).map(keyOf)));
  if (builtIn.has(keyOf(info))) return info;
  const shipped = findWord(/^[a-z]/.test(info.word) ? "en" : "ja", info.word)?.meanings;
  return info.meanings.every((meaning) => shipped?.includes(meaning)) ? info : asWritten(info);
}
