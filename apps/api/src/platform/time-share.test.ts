import { expect, test } from "vitest";
import { TimeShare } from "./time-share";

function setUp() {
  let now = 0;
  const time = new TimeShare(() => now);
  const pass = (ms) => {
    now += ms;
  };
  /** A call that takes `ms`, with a brief one by `other` as it ends. Gives the wait after it. */
  function call(key, ms, other?) {
    const end = time.begin(key);
    pass(ms);
    if (other) time.begin(other)();
    return end();
  }
  return { time, pass, call };
}

test("a caller who has the process to themselves never waits", () => {
  const { call } = setUp();
  expect([call("aki", 5000), call("aki", 5000)]).toEqual([0, 0]);
});

test("a second of work is free, and after that a caller gets a tenth of the time", () => {
  const { call, pass } = setUp();
  expect(call("aki", 1000, "ben")).toBe(0);
  const wait = call("aki", 200, "ben");
  expect(wait).toBe(800);
  pass(wait);
  expect(call("aki", 100, "ben")).toBe(900);
  expect(call("ben", 100, "aki")).toBe(0);
});

test("a caller is heavy from half of the free second, until they have earned that back", () => {
  const { time, call, pass } = setUp();
  call("aki", 400, "ben");
  expect(time.isHeavy("aki")).toBe(false);
  call("aki", 400, "ben");
  expect([time.isHeavy("aki"), time.isHeavy("ben")]).toEqual([true, false]);
  pass(2200);
  expect(time.isHeavy("aki")).toBe(false);
});

test("no wait is over two seconds, and an idle caller earns the free second again", () => {
  const { call, pass } = setUp();
  expect(call("aki", 30_000, "ben")).toBe(2000);
  pass(12_000);
  expect(call("aki", 1000, "ben")).toBe(0);
});

test("a class that waits on a slow database together is not made to wait", () => {
  const { time, pass } = setUp();
  const ends = Array.from({ length: 30 }, (_, n) => time.begin(`pupil${n}`));
  pass(10_000);
  time.begin("teacher")();
  expect(ends.map((end) => end())).toEqual(Array(30).fill(0));
});
