import { gameReady } from "./game";

/** The answers of a game that the browser scores, which are in its own storage. */
export const localAnswers = (page, mode, list) =>
  page.evaluate(
    (key) => JSON.parse(localStorage[key]).answers.map(({ word }) => word),
    `itsumoji.v1.${mode}.${list}`,
  );

/** Gives the open practice game an answer that the test knows, and any other `changes`. */
export async function changePractice(page, list, word, changes = {}) {
  const answers = [{ word, spellings: [], meanings: [] }];
  await page.evaluate(
    ([key, changed]) => {
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), ...changed });
    },
    [`itsumoji.v1.practice.${list}`, { answers, length: word.length, ...changes }],
  );
  await page.reload();
  await gameReady(page);
}

export async function openPractice(page, list, word) {
  await page.goto(`/play/${list}/practice`);
  await gameReady(page);
  await changePractice(page, list, word);
}
