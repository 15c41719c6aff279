import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Concurrency } from "./concurrency";

test("a caller's further calls wait for their own, and nobody else's do", async () => {
  const calls = new Concurrency(1);
  const release = await calls.acquire("aki", () => 1);
  const waiting = calls.acquire("aki", () => 1);
  await expect(calls.acquire("aki", () => 1)).rejects.toMatchObject({ reason: "busy" });
  await calls.acquire("ben", () => 1);
  expect(await Promise.race([waiting, sleep(5, "waits")])).toBe("waits");
  release();
  expect(await waiting).toBeTypeOf("function");
});

test("a limit that is lowered holds for the calls that are already waiting", async () => {
  const calls = new Concurrency(5);
  let most = 2;
  const acquire = () => calls.acquire("aki", () => most);
  const [first, second, third] = [await acquire(), await acquire(), acquire()];
  most = 1;
  first();
  expect(await Promise.race([third, sleep(5, "waits")])).toBe("waits");
  second();
  expect(await third).toBeTypeOf("function");
});
