import { commonReadings } from "../../look-ups";

/** An ending in a textbook, and what the dictionary has in its place. */
const ENDINGS = [
  ["する", ""],
  ["します", ""],
  ["な", ""],
  ["ます", "る"],
  ...["いう", "きく", "ぎぐ", "しす", "ちつ", "にぬ", "びぶ", "みむ", "りる"].map(
    ([polite, plain = ""]) => [`${polite}ます`, plain] as const,
  ),
] as const;

/** The common readings of kanji, also in the forms 勉強する, 好きな and 書きます. */
export function lookUp(spelling: string): readonly string[] {
  const whole = commonReadings(spelling);
  // 来る is the one verb whose kanji changes its sound.
  if (whole.length > 0 || spelling.endsWith("来ます")) return whole;
  const readings = ENDINGS.flatMap(([ending, plain]) => {
    const listed = spelling.slice(0, -ending.length) + plain;
    if (!spelling.endsWith(ending) || listed.length < 2) return [];
    return commonReadings(listed).map((it) => it.slice(0, it.length - plain.length) + ending);
  });
  return [...new Set(readings)];
}
