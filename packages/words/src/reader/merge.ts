// Words that sound alike share an entry. Where it has as many meanings as spellings, each meaning
// belongs to the spelling in its place. Otherwise all the meanings belong to all the spellings.
import type { Entry } from "@itsumoji/core/game";
import { ENTRY_LIMITS } from "./limits";

export type TaggedInfo = Pick<Entry, "word" | "spellings" | "meanings" | "tags">;
type Senses = Map<string, readonly string[]>;

const union = (known: readonly string[] = [], added: readonly string[] = []) => [
  ...new Set([...known, ...added]),
];

/** Adds each spelling's meanings. A word with no spelling is written as itself. */
function addSenses(senses: Senses, { word, spellings, meanings }: TaggedInfo): void {
  const isPaired = spellings.length === meanings.length;
  for (const [i, spelling] of (spellings.length > 0 ? spellings : [word]).entries()) {
    const own = isPaired ? meanings.slice(i, i + 1).filter(Boolean) : meanings;
    senses.set(spelling, union(senses.get(spelling), own));
  }
}

/** The spellings and meanings of an entry in which no meaning stands by another's spelling. */
export function arrange(word: string, senses: Senses): Pick<Entry, "spellings" | "meanings"> {
  const all = [...senses];
  const [[, first = []] = []] = all;
  const isShared = all.every(([, meanings]) => meanings.join("\n") === first.join("\n"));
  if (isShared && (all.length === 1 || all.length !== first.length)) {
    const isBare = all.length === 1 && senses.has(word);
    return { spellings: isBare ? [] : [...senses.keys()], meanings: first };
  }
  // The first spelling heads the word, so it should be one that has a meaning.
  const pairs = all
    .sort(([, a], [, b]) => Math.sign(b.length) - Math.sign(a.length))
    .flatMap(([spelling, meanings]) =>
      (meanings.length > 0 ? meanings : [""]).map((meaning) => ({ spelling, meaning })),
    );
  return { spellings: pairs.map((it) => it.spelling), meanings: pairs.map((it) => it.meaning) };
}

function combine(known: TaggedInfo, added: TaggedInfo): Pick<Entry, "spellings" | "meanings"> {
  const { word } = added;
  const before: Senses = new Map();
  addSenses(before, known);
  const senses = new Map(before);
  addSenses(senses, added);
  // The bare word is no other word where it says nothing that a spelling does not.
  const spelt = [...senses].flatMap(([spelling, meanings]) => (spelling === word ? [] : meanings));
  const isNamed = [known, added].some(({ spellings }) => spellings.includes(word));
  if (senses.size > 1 && !isNamed && senses.get(word)?.every((it) => spelt.includes(it))) {
    senses.delete(word);
  }
  const isSame = JSON.stringify([...senses]) === JSON.stringify([...before]);
  return isSame ? known : arrange(word, senses);
}

/** Adds the spellings, meanings and tags that are new. Undefined where they would not fit an entry. */
export function mergeInfo(
  known: TaggedInfo | undefined,
  added: TaggedInfo,
): TaggedInfo | undefined {
  const { spellings, meanings } = known ? combine(known, added) : added;
  const tags = union(known?.tags, added.tags);
  const fits =
    spellings.length <= ENTRY_LIMITS.spellings &&
    meanings.length <= ENTRY_LIMITS.meanings &&
    tags.length <= ENTRY_LIMITS.tags &&
    added.spellings.every(({ length }) => length <= ENTRY_LIMITS.spellingLength) &&
    added.meanings.every(({ length }) => length <= ENTRY_LIMITS.meaningLength) &&
    tags.every(({ length }) => length <= ENTRY_LIMITS.tagLength);
  if (!fits) return undefined;
  return { word: added.word, spellings, meanings, ...(tags.length > 0 && { tags }) };
}
