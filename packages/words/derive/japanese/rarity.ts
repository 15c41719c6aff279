import { fold } from "@itsumoji/core/language";
import { readIpadic, readKanjidic } from "../sources";

/** How unusual a spelling of a reading is. Lower is more everyday. */
export type Rarity = (spelling: string, reading: string) => number;

const IPADIC_FILES =
  "Noun Noun.verbal Noun.adjv Noun.adverbal Noun.nai Verb Adj Adverb Adnominal Conjunction Interjection";
/** About the cost of IPADIC's rarest words. */
const UNLISTED_COST = 8000;
const COST_PER_GRADE = 150;
/** KANJIDIC's grades run to 6 in primary school, 8 for the other common kanji, and 10 for names. */
const UNGRADED = 14;

function readCosts(): Map<string, number> {
  const costs = new Map<string, number>();
  for (const name of IPADIC_FILES.split(" ")) {
    for (const fields of readIpadic(name)) {
      if (fields[0] !== fields[10]) continue; // an inflected form
      // Verbs and adjectives cost more throughout, since their uses are spread over their forms.
      const cost = Number(fields[3]) - (fields[9] === "*" ? 0 : 1500);
      const key = `${fields[0]} ${fold(fields[11] ?? "")}`;
      costs.set(key, Math.min(cost, costs.get(key) ?? UNLISTED_COST));
    }
  }
  return costs;
}

function readGrades(): Map<string, number> {
  const grades = new Map<string, number>();
  for (const [kanji, entry] of readKanjidic()) {
    const grade = /<grade>(\d+)</.exec(entry)?.[1];
    grades.set(kanji, grade ? Number(grade) : UNGRADED);
  }
  return grades;
}

/** IPADIC's cost, which falls with frequency, plus the school grade of the hardest kanji. */
export function readRarity(): Rarity {
  const costs = readCosts();
  const grades = readGrades();
  return (spelling, reading) =>
    (costs.get(`${spelling} ${fold(reading)}`) ?? UNLISTED_COST) +
    COST_PER_GRADE * Math.max(...[...spelling].map((char) => grades.get(char) ?? 3));
}
