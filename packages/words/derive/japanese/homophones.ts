import { foreignLetter, languages } from "@itsumoji/core/language";
import { groupBy } from "../group-by";
import type { EdictLine, Sense } from "./edict";
import { isDated, isSensitive, isVulgar, shortMeaning } from "./meaning";
import type { Rarity } from "./rarity";

/** One of the words that share a reading. */
export interface Homophone {
  /** The usual one. */
  readonly spelling: string;
  readonly allSpellings: readonly string[];
  /** Undefined when no sense is fit to show. */
  readonly meaning: string | undefined;
  readonly senses: readonly Sense[];
  readonly common: boolean;
  readonly offensive: boolean;
  readonly rarity: number;
}

/** Each outweighs any difference in rarity. */
const PENALTY = { uncommon: 20_000, dated: 20_000, irregular: 40_000 };

function toHomophone(variants: readonly EdictLine[], rarityOf: Rarity): Homophone | undefined {
  const [best] = variants
    .map((line) => ({
      line,
      rarity:
        rarityOf(line.spelling, line.reading) +
        (line.common ? 0 : PENALTY.uncommon) +
        (line.irregular ? PENALTY.irregular : 0),
    }))
    .sort((a, b) => a.rarity - b.rarity);
  const sense = best?.line.senses[0];
  if (!best || !sense) return undefined;
  const { spelling, reading, common, senses } = best.line;
  return {
    spelling: (sense.tags.has("uk") ? reading : spelling).replaceAll("・", "").normalize("NFKC"),
    allSpellings: variants.flatMap((line) => [line.spelling, line.reading]),
    meaning: shortMeaning(senses),
    senses,
    common,
    offensive: isVulgar(sense) || isSensitive(sense),
    rarity: best.rarity + (senses.every(isDated) ? PENALTY.dated : 0),
  };
}

/** The words of each reading that tiles can spell, the most everyday first. */
export type Readings = ReadonlyMap<string, readonly Homophone[]>;

export const toTiles = (reading: string) => languages.ja.normalize(reading).replaceAll("・", "");

export function groupHomophones(lines: readonly EdictLine[], rarityOf: Rarity): Readings {
  const homophones = new Map<string, Homophone[]>();
  const readings = groupBy(lines, (line) => toTiles(line.reading));
  for (const [word, sameReading] of readings) {
    if (foreignLetter(languages.ja, word)) continue;
    // EDICT repeats an entry for each of its spellings, so equal glosses mean one word.
    const entries = groupBy(sameReading, (line) => line.senses[0]?.glosses.join("/") ?? "");
    const words = [...entries.values()].flatMap((entry) => toHomophone(entry, rarityOf) ?? []);
    homophones.set(
      word,
      words.sort((a, b) => a.rarity - b.rarity),
    );
  }
  return homophones;
}
