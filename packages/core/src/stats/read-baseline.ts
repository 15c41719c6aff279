import { type Baseline, type Contradiction, contradiction } from "./baseline";

export const BASELINE_LIMITS = { characters: 20_000, games: 100_000 } as const;

export type BaselineRefusal =
  | { readonly reason: "too-long"; readonly limit: number }
  | { readonly reason: "not-json" | "unknown-format" | "no-games" }
  | { readonly reason: "bad-number"; readonly field: string; readonly limit: number }
  | Contradiction;

export type BaselineReading =
  | { readonly baseline: Baseline; readonly refusal?: undefined }
  | { readonly baseline?: undefined; readonly refusal: BaselineRefusal };

const FORMATS = [
  { source: "wordle-jp-stats", played: "played", won: "won", wins: "distribution" },
  { source: "nyt-wordle-statistics", played: "gamesPlayed", won: "gamesWon", wins: "guesses" },
] as const;

/** The keys under which other games store their records in the browser. `…` is a user's id. */
export const BASELINE_KEYS = [
  "games-state-wordleV2/…",
  "nyt-wordle-moogle/…",
  "nyt-wordle-statistics",
  "wordle-jp-stats",
] as const;

type Fields = Readonly<Record<string, unknown>>;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Finds the object in text that browsers' tools and editors have quoted, escaped or labelled. */
function unwrap(text: string): Fields | undefined {
  const plain = text.normalize("NFKC").replace(/[\u200b-\u200f\ufeff]/g, "");
  const json = plain.slice(plain.indexOf("{"), plain.lastIndexOf("}") + 1);
  const requoted = json.replace(/\\+[nrt]/g, " ").replace(/\\*["'“”‘’]/g, '"');
  const mended = requoted
    .replace(/,\s*([}\]])/g, "$1")
    .replace(/NaN|-?Infinity|undefined/g, "null");
  // A spreadsheet doubles each quote. That is undone last, since a board's empty row is "" too.
  for (const candidate of [
    json,
    json.replaceAll('\\"', '"'),
    mended,
    mended.replaceAll('""', '"'),
  ]) {
    try {
      return JSON.parse(candidate);
    } catch {
      // The next form undoes more quoting.
    }
  }
  return undefined;
}

const isBaselineKey = (key: string) =>
  BASELINE_KEYS.some((known) => key.startsWith(known.replace("…", "")));

/** The records that a value holds: itself, or those that the NYT's later keys wrap with a game. */
function recordsIn(value: unknown): Fields[] {
  const fields = typeof value === "string" ? unwrap(value) : value;
  if (!isFields(fields)) return [];
  if (FORMATS.some(({ played }) => played in fields)) return [fields];
  const states = Array.isArray(fields.states) ? fields.states : [];
  const inner = [fields.stats, ...states.map((state) => state?.data?.setLegacyStats)];
  return inner.filter(isFields);
}

function gamesIn(record: Fields): number {
  const games = record.gamesPlayed ?? record.played;
  return (typeof games !== "object" && Number(games)) || 0;
}

/** Reads the stats that another game keeps in the browser, as pasted or saved. */
export function readBaseline(text: string): BaselineReading {
  if (text.length > BASELINE_LIMITS.characters) {
    return { refusal: { reason: "too-long", limit: BASELINE_LIMITS.characters } };
  }
  const pasted = unwrap(text);
  if (!pasted) return { refusal: { reason: "not-json" } };

  // A copy of a site's whole storage holds records under their keys. The fullest is the latest.
  const stored = Object.entries(pasted).flatMap(([key, value]) =>
    isBaselineKey(key) ? [value] : [],
  );
  const [fields = {}] = [pasted, ...stored]
    .flatMap(recordsIn)
    .sort((a, b) => gamesIn(b) - gamesIn(a));

  const format = FORMATS.find(({ played }) => played in fields);
  const wins = format && fields[format.wins];
  if (!format || !isFields(wins)) return { refusal: { reason: "unknown-format" } };

  const badFields: string[] = [];
  const count = (field: string, value = fields[field]) => {
    const number = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
    const whole = typeof number === "number" && Number.isInteger(number);
    if (whole && number >= 0 && number <= BASELINE_LIMITS.games) return Math.abs(number);
    badFields.push(field);
    return 0;
  };
  const baseline: Baseline = {
    source: format.source,
    played: count(format.played),
    won: count(format.won),
    currentStreak: count("currentStreak"),
    maxStreak: count("maxStreak"),
    distribution: Object.fromEntries(
      [1, 2, 3, 4, 5, 6].map((n) => [n, count(`${format.wins}.${n}`, n in wins ? wins[n] : 0)]),
    ),
  };
  const fails = wins.fail === undefined ? undefined : count(`${format.wins}.fail`, wins.fail);

  const [field] = badFields;
  if (field) return { refusal: { reason: "bad-number", field, limit: BASELINE_LIMITS.games } };
  const refusal = contradiction(baseline, fails);
  if (refusal) return { refusal };
  return baseline.played > 0 ? { baseline } : { refusal: { reason: "no-games" } };
}
