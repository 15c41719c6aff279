import { expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { listOf, play } from "../../testing/lists";

const site = await testSite({ now: "2030-01-15T03:00:00Z" });

test("a streak stands still while its list is retired, and its link says that it has ended", async () => {
  const [list, player] = [await listOf(site.platform, { answers: ["crane"] }), await site.guest()];
  const { lists } = (await site.admin()).api.admin;
  const streakOn = async (day) => {
    site.clock.set(`2030-01-${day}T03:00:00Z`);
    return (await player.api.stats.get.query({ list })).currentStreak;
  };
  await play(player, list, ["crane"]);
  expect(await streakOn(16)).toBe(1);
  await lists.retire.mutate({ list, retired: true });
  expect(await streakOn(20)).toBe(1);
  await lists.retire.mutate({ list, retired: true });
  expect((await refusalOf(play(player, list, []))).detail).toEqual({ ended: list });
  await lists.retire.mutate({ list, retired: false });
  expect(await streakOn(21)).toBe(1);
  await play(player, list, ["crane"]);
  expect(await streakOn(22)).toBe(2);
  expect(await streakOn(23)).toBe(0);
});
