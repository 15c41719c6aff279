export const MEANING_LIMIT = 100;

export function withoutBrackets(text: string): string {
  const stripped = text.replace(/\s*\([^()]*\)/g, "");
  return stripped === text ? text.replace(/[()]/g, "").trim() : withoutBrackets(stripped);
}

/** Cuts a long meaning at the last clause that fits, or else at a word. */
export function shorten(meaning: string, limit = MEANING_LIMIT): string {
  if (meaning.length <= limit) return meaning;
  const plain = withoutBrackets(meaning);
  if (plain.length <= limit) return plain;
  const clauses = plain.matchAll(/[;:,] | (?:that|which|usually|especially|used|having|with) /g);
  const end = [...clauses].findLast(({ index }) => index >= limit / 3 && index <= limit)?.index;
  if (end === undefined) return `${plain.slice(0, plain.lastIndexOf(" ", limit - 1))}…`;
  return plain.slice(0, end).replace(/([;:,]| and| or| but)+$/, "");
}
