import { expect, test } from "vitest";
import { testSite } from "../../testing";
import { enqueue } from ".";
import { Alarm } from "./alarm";
import { JobRunner } from "./runner";

const site = await testSite();
const { db, clock } = site;

/** A process of its own, as far as the queue can tell. */
async function runnerOf(...jobs) {
  const platform = { ...site.platform, alarm: new Alarm(clock) };
  const runner = new JobRunner(platform, jobs);
  await runner.start();
  return runner;
}

test("processes share the queue: each job runs once, at its latest time, if it was committed", async () => {
  const ran = [];
  const job = { name: "note", run: async (_, { key }) => ran.push(key) };
  const runners = [await runnerOf(job), await runnerOf(job)];
  const drain = () => Promise.all(runners.map((runner) => runner.drain()));
  for (const key of "abcdefgh")
    await enqueue(site.platform, job, { key: `later${key}`, at: new Date("2030-01-16") });
  await enqueue(site.platform, job, { key: "latera", at: new Date("2030-01-17") });
  const undone = db.$transaction(async (tx) => {
    await enqueue(site.platform, job, { key: "undone" }, tx);
    throw new Error("rolled back");
  });
  await expect(undone).rejects.toThrow("rolled back");
  await drain();
  expect(ran).toEqual([]);
  clock.set("2030-01-16");
  await drain();
  expect(ran.sort()).toEqual([..."bcdefgh"].map((key) => `later${key}`));
  expect(await db.job.findMany()).toMatchObject([{ key: "latera" }]);
});

test("a job that hangs holds up no other kind, and is taken over when its claim ends", async () => {
  const ran = [];
  const note = async (_, { key }) => ran.push(key);
  let release = () => {};
  const hung = new Promise((resolve) => (release = resolve));
  for (const key of "1234") await enqueue(site.platform, { name: "slow" }, { key });
  await enqueue(site.platform, { name: "quick" }, { key: "quick" });
  await runnerOf({ name: "slow", run: () => hung }, { name: "quick", run: note });
  await expect.poll(() => ran).toEqual(["quick"]);
  const other = await runnerOf({ name: "slow", run: note });
  clock.advance({ minutes: 2 });
  await other.drain();
  expect(ran.sort()).toEqual([..."1234", "quick"]);
  release();
});

test("a repeating job keeps its pace across restarts, and a failure is soon tried again", async () => {
  const times = [];
  const start = clock.now().getTime();
  const daily = {
    name: "daily",
    everySeconds: 86_400,
    async run() {
      if (times.push((clock.now().getTime() - start) / 1000) === 1) throw new Error("no disk");
    },
  };
  for (const seconds of [60, 5, 86_399, 1]) {
    const runner = await runnerOf(daily);
    clock.advance({ seconds });
    await runner.drain();
  }
  expect(times).toEqual([60, 65, 86_465]);
});
