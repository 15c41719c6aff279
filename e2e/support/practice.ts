import { gameReady } from "./game";

/** The answers of a game that the browser scores, which are in its own storage. */
export const localAnswers = (page, mode, list) =>
  page.evaluate(
    (key) => JSON.parse(localStorage[key]).answers.map(({ word }) => word),
    `itsumoji.v1.${mode}.${list}`,
  );

/** Opens a practice game, and then changes its stored answer to one that the test knows. */
export async function openPractice(page, list, word) {
  await page.goto(`/play/${list}/practice`);
  await gameReady(page);
  await page.evaluate(
    ([key, answer]) => {
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), answers: [answer] });
    },
    [`itsumoji.v1.practice.${list}`, { word, spellings: [], meanings: [] }],
  );
  await page.reload();
  await gameReady(page);
}
