// What it costs to recommend only familiar words: the coach plays every answer of a list, once with
// its familiar choices and once with the best of all. Counts, so any machine gives the same.
import { parseArgs } from "node:util";
import { listsOf } from "../apps/web/src/workers/pool";
import { scoreRow } from "../packages/core/src/game";
import { languages } from "../packages/core/src/language";
import { createCoach } from "../packages/core/src/review";
import { formatClue } from "../packages/core/src/solver";
import { findBuiltInList, listWords } from "../packages/words/src";
import { weightsFile } from "../packages/words/src/weights";

const WORKS = {
  en: { list: "en", pool: "answers" },
  ja: { list: "ja", pool: "answers" },
  "en-open": { list: "en", pool: "edited" },
};

async function measure({ list, pool }) {
  const { language, length, maxGuesses } = findBuiltInList(list);
  const { hint } = languages[language];
  const words = listWords(list);
  const lists = listsOf({ ...words, pool, blocked: [], weights: weightsFile(language, length) });
  const coach = createCoach({ ...lists, maxGuesses, hints: hint !== undefined, threads: 1 });

  for (const part of ["choice", "best"]) {
    const tally = { guesses: 0, unfamiliar: 0, lost: 0 };
    const play = async (rows, answers) => {
      if (rows.length === maxGuesses) tally.lost += answers.length;
      const word = (await coach.recommend(rows))[part];
      tally.guesses += answers.length;
      if (!lists.isFamiliar(word)) tally.unfamiliar += answers.length;
      const groups = new Map();
      for (const answer of answers.filter((it) => it !== word)) {
        const row = scoreRow(word, answer, hint);
        const group = groups.get(formatClue(row)) ?? { row, answers: [] };
        groups.set(formatClue(row), group);
        group.answers.push(answer);
      }
      for (const group of groups.values()) await play([...rows, group.row], group.answers);
    };
    const opener = (await coach.recommend([]))[part];
    await play([], words.answers);
    const mean = (tally.guesses / words.answers.length).toFixed(3);
    const share = ((100 * tally.unfamiliar) / tally.guesses).toFixed(1);
    const name = part === "choice" ? "familiar words" : "best of all   ";
    console.log(
      `  ${name} from ${opener}: ${mean} guesses, ${tally.lost} lost, ${share}% unfamiliar`,
    );
  }
}

const { positionals } = parseArgs({ allowPositionals: true });
for (const name of positionals.length > 0 ? positionals : Object.keys(WORKS)) {
  if (!(name in WORKS)) throw new Error(`Choose among ${Object.keys(WORKS).join(", ")}.`);
  console.log(name);
  await measure(WORKS[name]);
}
