import { expect, test } from "vitest";
import { pointsFor } from "./points";
import { ROUND_QUOTAS } from "./quotas";

test("in a round of any size, fewer guesses earn more, and more words solved earn more still", () => {
  for (let words = 1; words <= ROUND_QUOTAS.words; words++) {
    const [best, second] = [1, 2].map((turns) => pointsFor({ turns, assisted: false }, words));
    const worst = pointsFor({ turns: 1, assisted: true }, words);
    expect(best).toBeGreaterThan(second);
    expect(pointsFor({ turns: 12, assisted: false }, words)).toBeGreaterThan(worst);
    expect(words * worst).toBeGreaterThan((words - 1) * best);
  }
});
