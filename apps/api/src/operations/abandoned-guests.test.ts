import { expect, test } from "vitest";
import { testSite } from "../testing";
import { listOf, play } from "../testing/lists";

const site = await testSite();

test("only a guest with nothing to lose, who has stayed away a month, is removed", async () => {
  const [looked, guessed, returned, teacher] = await Promise.all([1, 2, 3, 4].map(site.guest));
  const account = await site.account();
  await play(looked, "en", []);
  await play(guessed, "en", ["aahed"]);
  await listOf(site.platform, { answers: ["crane"], ownerId: teacher.playerId });
  await site.db.player.createMany({ data: Array(1500).fill({ createdAt: site.clock.now() }) });
  site.clock.advance({ days: 29 });
  await play(returned, "en", []);
  const newcomer = await site.guest();
  await site.runJobs();
  expect(await site.db.player.count()).toBe(1506);

  site.clock.advance({ days: 2 });
  await site.runJobs();
  const left = (await site.db.player.findMany()).map(({ id }) => id);
  expect(left.sort()).toEqual(
    [guessed, returned, teacher, account, newcomer].map(({ playerId }) => playerId).sort(),
  );
  expect(await site.db.rateLimit.count()).toBe(0);
  // The removed guest's cookie does no harm: its owner simply starts again.
  expect((await play(looked, "en", ["aahed"])).rows).toHaveLength(1);
});
