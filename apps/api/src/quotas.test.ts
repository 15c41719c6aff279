// Each limit is reached by storing rows directly, and then passed by a real call.
import { expect, test } from "vitest";
import { refusalOf, testSite } from "./testing";
import { groupOf } from "./testing/groups";
import { listOf } from "./testing/lists";

const site = await testSite();
const { db } = site;
const list = await listOf(site.platform, { answers: ["crane", "slate"] });
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

test("a player is in at most 50 groups, by making them or by joining", async () => {
  const [player, other] = [await site.guest(), await site.guest()];
  const { groupId, code, settings } = await groupOf(site, other, list);
  const group = await db.group.findUniqueOrThrow({ where: { id: groupId } });
  const member = await db.member.findFirstOrThrow({ where: { groupId } });
  await db.group.createMany({
    data: times(49, (i) => ({ ...group, id: `g${i}`, inviteCode: `c${i}` })),
  });
  await db.member.createMany({
    data: times(49, (i) => ({
      ...member,
      id: `m${i}`,
      groupId: `g${i}`,
      playerId: player.playerId,
    })),
  });
  const create = () => player.api.groups.create.mutate({ ...settings, nickname: "Ren" });
  await create();
  const refusal = { reason: "too-many-groups", detail: { limit: 50 } };
  expect(await refusalOf(create())).toMatchObject(refusal);
  expect(await refusalOf(player.api.groups.join.mutate({ code, nickname: "Ren" }))).toMatchObject(
    refusal,
  );
});

test("a player has at most 200 challenges, and deleting one makes room", async () => {
  const { api } = await site.guest();
  const create = () => api.challenges.create.mutate({ list, word: "crane" });
  const first = await create();
  const row = await db.challenge.findUniqueOrThrow({ where: { id: first.challengeId } });
  await db.challenge.createMany({ data: times(199, (i) => ({ ...row, id: `copy${i}` })) });
  expect(await refusalOf(create())).toMatchObject({
    reason: "too-many-challenges",
    detail: { limit: 200 },
  });
  await api.challenges.delete.mutate(first);
  expect(await create()).toHaveProperty("challengeId");
});

test("a word is pinned at most 366 days ahead", async () => {
  const { api } = await site.admin();
  site.clock.set("2030-01-15T03:00:00Z");
  const pin = (day) => api.admin.schedule.pin.mutate({ list, day, word: "crane" });
  await pin("2031-01-16");
  expect(await refusalOf(pin("2031-01-17"))).toMatchObject({
    reason: "too-far-ahead",
    detail: { days: 366 },
  });
});
