// Writes dist/: the built-in lists as a package of plain modules, which needs nothing else to run.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { languages } from "@itsumoji/core/language";
import { likelihoodOf } from "@itsumoji/core/likelihood";
import { type BuiltInList, builtInLists, listAnswers, listWords } from "../src";
import { definitionOf } from "../src/definitions";
import { weightsFile } from "../src/weights";

const at = (path: string) => new URL(`../${path}`, import.meta.url);

const DECLARATIONS = {
  answers: "/** The words that may be the answer, sorted. */\nexport const answers: string[];",
  about: `/** Each answer's spellings, dictionary meanings and short definitions. */
export const about: Record<
  string,
  { spellings: string[]; meanings: string[]; romaji?: string; definition: { en?: string; ja?: string } }
>;`,
  guesses: "/** Every allowed word, the answers too, sorted. */\nexport const guesses: string[];",
  weights:
    "/** How likely each allowed word is as an answer, for `createSolver`. */\nexport const weights: Record<string, number>;",
};

function exportsOf({ id, language, length }: BuiltInList) {
  const { guesses, answers } = listWords(id);
  const about = Object.fromEntries(
    listAnswers(id).map((info) => {
      const { word, spellings, meanings } = info;
      const [en, ja] = (["en", "ja"] as const).map((it) => definitionOf(language, info, it));
      const romaji = languages[language].romanize?.(word);
      return [word, { spellings, meanings, romaji, definition: { en, ja } }];
    }),
  );
  // A list of mixed lengths has no guesses of its own.
  if (length === "any") return { answers, about };
  const { weightOf } = likelihoodOf(weightsFile(language, length), answers);
  const weights = Object.fromEntries(guesses.map((word) => [word, weightOf(word)]));
  return { answers, about, guesses, weights };
}

rmSync(at("dist"), { recursive: true, force: true });
mkdirSync(at("dist"));
for (const list of builtInLists) {
  const values = Object.entries(exportsOf(list)) as [keyof typeof DECLARATIONS, unknown][];
  const code = values.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
  const types = values.map(([name]) => DECLARATIONS[name]);
  writeFileSync(at(`dist/${list.id}.js`), `${code.join("\n")}\n`);
  writeFileSync(at(`dist/${list.id}.d.ts`), `${types.join("\n")}\n`);
}
cpSync(at("pack/README.md"), at("dist/README.md"));
for (const path of ["CREDITS.md", "data/notices"]) {
  cpSync(at(path), at(`dist/${path}`), { recursive: true });
}

const { name, version } = JSON.parse(readFileSync(at("package.json"), "utf8"));
const manifest = {
  name,
  version,
  description: "Itsumoji's Japanese and English word lists",
  license: "SEE LICENSE IN CREDITS.md",
  type: "module",
  sideEffects: false,
  engines: { node: ">=20.19" },
  exports: Object.fromEntries(
    builtInLists.map(({ id }) => [`./${id}`, { types: `./${id}.d.ts`, default: `./${id}.js` }]),
  ),
};
writeFileSync(at("dist/package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
