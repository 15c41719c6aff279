import { expect, test } from "vitest";
import { TimeShare } from "./time-share";

function setUp() {
  let now = 0;
  const time = new TimeShare(() => now);
  const pass = (ms) => {
    now += ms;
  };
  /** A call that takes `ms`, with a brief one by `other` as it ends. Gives the wait after it. */
  function call(key, ms, other?, kind = "query") {
    const end = time.begin(key, kind);
    pass(ms);
    if (other) time.begin(other, kind)();
    return end();
  }
  return { time, pass, call };
}

test("a caller who has the process to themselves never waits", () => {
  const { call } = setUp();
  expect([call("aki", 5000), call("aki", 5000)]).toEqual([0, 0]);
});

test("half a second of work is free, and after that a caller gets a tenth of the time", () => {
  const { call, pass } = setUp();
  expect(call("aki", 500, "ben")).toBe(0);
  const wait = call("aki", 200, "ben");
  expect(wait).toBe(1300);
  pass(wait);
  expect(call("aki", 100, "ben")).toBe(900);
  expect(call("ben", 100, "aki")).toBe(0);
});

test("a caller is heavy from half of the free time, until they have earned that back", () => {
  const { time, call, pass } = setUp();
  call("aki", 200, "ben");
  expect(time.isHeavy("aki", "query")).toBe(false);
  call("aki", 200, "ben");
  expect([time.isHeavy("aki", "query"), time.isHeavy("ben", "query")]).toEqual([true, false]);
  pass(1100);
  expect(time.isHeavy("aki", "query")).toBe(false);
});

test("no wait is over two seconds, and an idle caller earns the free time again", () => {
  const { call, pass } = setUp();
  expect(call("aki", 30_000, "ben")).toBe(2000);
  pass(7000);
  expect(call("aki", 500, "ben")).toBe(0);
});

test("a class that waits on a slow database together is not made to wait", () => {
  const { time, pass } = setUp();
  const ends = Array.from({ length: 30 }, (_, n) => time.begin(`pupil${n}`, "query"));
  pass(10_000);
  time.begin("teacher", "query")();
  expect(ends.map((end) => end())).toEqual(Array(30).fill(0));
});

test("a teacher's long export costs their other calls nothing, and is no company for them", () => {
  const { call, pass } = setUp();
  expect(call("aki", 5000, "ben", "file")).toBe(2000);
  expect(call("aki", 100, "ben", "mutation")).toBe(0);
  pass(2000);
  expect([call("aki", 10), call("aki", 500, "aki", "file")]).toEqual([0, 0]);
});
