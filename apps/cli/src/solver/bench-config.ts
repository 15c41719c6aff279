import { dirname, resolve } from "node:path";
import { InputError } from "../input-error";
import { readText } from "./files";
import type { SearchOptions } from "./options";

export interface BenchOptions extends SearchOptions {
  readonly start?: string;
  readonly games?: string;
  readonly openers?: string;
  readonly checkpoint?: string;
  readonly tree?: string;
  readonly paths?: string;
  readonly report?: string;
  readonly peer?: string;
  readonly config?: string;
}

const MAX_BYTES = 64 * 1024;
const KINDS: Record<Exclude<keyof BenchOptions, "config">, "text" | "path" | "number" | "flag"> = {
  list: "text",
  guesses: "path",
  answers: "path",
  weights: "path",
  open: "flag",
  encoding: "text",
  locale: "text",
  lossCost: "number",
  hard: "flag",
  hints: "flag",
  maxGuesses: "number",
  boards: "number",
  games: "path",
  strategy: "text",
  budget: "number",
  threads: "number",
  json: "flag",
  start: "text",
  openers: "number",
  checkpoint: "path",
  tree: "path",
  paths: "path",
  report: "path",
  peer: "path",
};
const TYPES = { text: "string", path: "string", number: "number", flag: "boolean" } as const;
/** JSON has no number for these. */
const BOUNDLESS: Record<string, string> = {
  openers: "all",
  budget: "Infinity",
  lossCost: "Infinity",
};

/** The options in the `--config` file, under those on the command line. */
export function withConfig(flags: BenchOptions): BenchOptions {
  const file = flags.config;
  if (file === undefined) return flags;
  const options = Object.entries(readObject(file)).flatMap(([name, value]) => {
    const key = name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
    if (!Object.hasOwn(KINDS, key)) {
      const known = Object.keys(KINDS).join(", ");
      throw new InputError(`${file}: "${name}" is not an option. The options are ${known}`);
    }
    const kind = KINDS[key as keyof typeof KINDS];
    if (typeof value !== TYPES[kind] && value !== BOUNDLESS[key]) {
      throw new InputError(`${file}: "${name}" must be a ${TYPES[kind]}`);
    }
    // Lists named on the command line replace the file's, in whichever way each names them.
    if ((key === "list" || key === "open") && flags.guesses !== undefined) return [];
    const choosesAnswers = flags.open || (flags.answers ?? flags.weights) !== undefined;
    if (["answers", "weights", "open"].includes(key) && choosesAnswers) return [];
    if ((key === "guesses" || key === "answers") && flags.list !== undefined) return [];
    if (kind === "path") return [[key, resolve(dirname(file), String(value))]];
    return [[key, kind === "flag" ? value : String(value)]];
  });
  return { ...Object.fromEntries(options), ...flags };
}

function readObject(file: string): object {
  const text = readText(file, MAX_BYTES);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${file} is not JSON: ${(error as Error).message}`);
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw new InputError(`${file} must hold an object of options, such as {"list": "en"}`);
}
