import { expect, onTestFinished, test, vi } from "vitest";
import { gather, lookUp } from "./gather";

test("calls that come while a query is out share the next, and never the one that is out", async () => {
  const queries = [];
  const double = gather(
    (inputs) =>
      new Promise((resolve) =>
        queries.push({ inputs, answer: () => resolve(inputs.map((n) => n * 2)) }),
      ),
  );
  const first = double(1);
  await expect.poll(() => queries.length).toBe(1);
  const later = [double(1), double(3)];
  queries[0].answer();
  await expect.poll(() => queries.length).toBe(2);
  queries[1].answer();
  expect(await Promise.all([first, ...later])).toEqual([2, 2, 6]);
  expect(queries.map(({ inputs }) => inputs)).toEqual([[1], [1, 3]]);
});

test("each caller gets their own row, whatever the others ask for or a past query did", async () => {
  const find = lookUp(
    async (keys) => {
      if (keys.some((key) => key === "fail" || key.includes("\0"))) throw new Error("no query");
      return [{ id: "b" }, { id: "a" }].filter(({ id }) => keys.includes(id));
    },
    ({ id }) => id,
  );
  await expect(find("fail")).rejects.toThrow("no query");
  expect(await Promise.all(["a", "x\0", "c", "b"].map(find))).toEqual([
    { id: "a" },
    undefined,
    undefined,
    { id: "b" },
  ]);
});

test("a query that is never answered is given up, and the next one goes", async () => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const ask = gather(async (keys) => (keys[0] === "silent" ? new Promise(() => {}) : keys));
  const first = ask("silent").catch(({ reason }) => reason);
  await vi.advanceTimersByTimeAsync(1000);
  const second = ask("next");
  await vi.runAllTimersAsync();
  expect([await first, await second]).toEqual(["unavailable", "next"]);
});
