import { groupBy } from "../group-by";
import type { Guess } from "../guesses";
import { shorten, withoutBrackets } from "../shorten";
import { readIpadic, type Zipf } from "../sources";
import { toTiles } from "./homophones";
import { readEnamdict } from "./names";

/** How often a place must be written to count as well known, and as famous. */
const ZIPF = { known: 2.5, famous: 3.7 };
const RENOWN = { known: 0.003, famous: 0.05 };
/**
 * IPADIC's cost for a place that it met often, and for any that it has; then a difference that
 * says nothing, and one that does.
 */
const COST = { often: 7000, most: 10_000, tie: 50, gap: 1500 };

/** The least cost of each spelling with each reading, as `spelling reading`. */
function readCosts(...files: string[]): Map<string, number> {
  const costs = new Map<string, number>();
  for (const fields of files.flatMap(readIpadic)) {
    const key = `${fields[0]} ${toTiles(fields[11] ?? "")}`;
    costs.set(key, Math.min(Number(fields[3]), costs.get(key) ?? COST.most));
  }
  return costs;
}

/** ENAMDICT's places that are often written, in the readings that IPADIC finds likeliest. */
export function wellKnownPlaces(zipf: Zipf, commonSpellings: ReadonlySet<string>): Guess[] {
  const asPlace = readCosts("Noun.place", "Noun.proper");
  const asPerson = readCosts("Noun.name");
  const names = readEnamdict().flatMap(({ word, spelling, senses }) => {
    if (spelling.length < 2 || zipf(spelling) < ZIPF.known) return [];
    const [, tags, name] = /\/\(((?:\w+,)*p(?:,\w+)*)\) ([^/]+)/.exec(senses) ?? [];
    return { word, spelling, tags, name, cost: asPlace.get(`${spelling} ${word}`) ?? COST.most };
  });

  return [...groupBy(names, ({ spelling }) => spelling)].flatMap(([spelling, all]) => {
    const least = Math.min(...all.map(({ cost }) => cost));
    const isOnlyThis = all.every(({ word, tags }) => word === all[0]?.word && tags === "p");
    return all.flatMap(({ word, name, cost }) => {
      if (!name || cost > least + COST.tie) return [];
      // The uses of 田中 are a surname's, and those of 中央 an ordinary word's.
      const personCost = asPerson.get(`${spelling} ${word}`) ?? COST.most;
      const isElsewhere = commonSpellings.has(spelling) || personCost < cost - COST.gap;
      const isPlace = isElsewhere
        ? cost < COST.often
        : cost < COST.most || (isOnlyThis && /\p{sc=Han}/u.test(spelling));
      if (!isPlace) return [];
      return {
        word,
        spellings: [spelling],
        meanings: [`${shorten(withoutBrackets(name), 80)} (place name)`],
        renown: zipf(spelling) >= ZIPF.famous ? RENOWN.famous : RENOWN.known,
      };
    });
  });
}
