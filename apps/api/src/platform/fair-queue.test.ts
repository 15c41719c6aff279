import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { FairQueue } from "./fair-queue";
import { Lanes } from "./lanes";

const patient = () => new AbortController().signal;
/** "a1" is player 1 at address a. */
const sender = (name) => ({ playerId: name, address: name[0] });

async function orderOf(places, names) {
  const queue = new FairQueue(places);
  const begun = [];
  const work = (name) => () => sleep(2, begun.push(name));
  await Promise.all(names.map((name) => queue.run(sender(name), patient(), work(name))));
  return begun.join(" ");
}

test("a newcomer goes before whoever has just had a turn", async () => {
  expect(await orderOf(1, ["a1", "a1", "a1", "a2"])).toBe("a1 a2 a1 a1");
});

test("more guests at one address gain it no turns", async () => {
  expect(await orderOf(1, ["a1", "a2", "a3", "b1"])).toBe("a1 b1 a2 a3");
});

test("a player holds one place, so another's work starts at once", async () => {
  const queue = new FairQueue(2);
  const endless = () => new Promise(() => {});
  const tasks = Array.from({ length: 9 }, () => queue.run(sender("a1"), patient(), endless));
  await expect(tasks[8]).rejects.toMatchObject({ reason: "busy" });
  expect(await queue.run(sender("a2"), patient(), async () => "done")).toBe("done");
});

test("work that is given up while it waits is never run", async () => {
  const queue = new FairQueue(1);
  const [late, ran] = [new AbortController(), []];
  const first = queue.run(sender("a1"), patient(), () => sleep(2));
  const second = queue.run(sender("b1"), late.signal, async () => ran.push("second"));
  late.abort();
  await expect(second).rejects.toThrow();
  await first;
  expect([ran, queue.pending]).toEqual([[], 0]);
});

test("a caller's further calls wait for their own lane, and nobody else's do", async () => {
  const lanes = new Lanes(1);
  const leave = await lanes.enter("aki", 1);
  const waiting = lanes.enter("aki", 1);
  await expect(lanes.enter("aki", 1)).rejects.toMatchObject({ reason: "busy" });
  await lanes.enter("ben", 1);
  expect(await Promise.race([waiting, sleep(5, "waits")])).toBe("waits");
  leave();
  expect(await waiting).toBeTypeOf("function");
});
