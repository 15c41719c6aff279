import { describe, expect, test } from "vitest";
import { madeUpWords } from "../../testing/small-lists";
import { createSolver } from "..";

const strategy = "optimal";
const LATIN = "eatorsilnudycphmgbkfwvzjxq";
const guesses = madeUpWords(700, LATIN);
const LISTS = { guesses, answers: guesses.slice(0, 320), threads: 1 };
const proveAll = (lists, options) =>
  createSolver(lists).playOut({ strategy, openers: "all", ...options });

test("all openers gives the best of each one proved alone, on any number of threads", async () => {
  const solver = createSolver(LISTS);
  const { suggestions, proved } = await solver.suggest([], { strategy, top: 100 });
  const best = await proveAll(LISTS);
  expect([proved, best.proved]).toEqual([true, true]);
  expect([best.start, best.total]).toEqual([suggestions[0].word, suggestions[0].value]);
  expect(await proveAll({ ...LISTS, threads: 2 })).toEqual(best);
});

// A change of `nodes` is a change to the search: measure it with `pnpm bench solver` before you
// accept it. The total is also what Alex Selby's solver proves from this opener. It takes no word
// with four of a letter.
test("the search has its signature", async () => {
  const words = madeUpWords(26_000, LATIN).filter((word) => !/(.)(.*\1){3}/.test(word));
  const solver = createSolver({ guesses: words, answers: words.slice(0, 1000), threads: 1 });
  const { start, total, proved } = await solver.playOut({ strategy, openers: 60, budget: 3600 });
  expect({ start, total, proved, nodes: solver.nodes }).toMatchInlineSnapshot(`
    {
      "nodes": 3627,
      "proved": true,
      "start": "eotar",
      "total": 3308,
    }
  `);
});

describe("a checkpoint", () => {
  async function stopHalfWay() {
    const stop = new AbortController();
    const saved = [];
    const played = await proveAll(LISTS, {
      signal: stop.signal,
      onProgress: (done) => done > 0.8 && stop.abort(),
      onCheckpoint: (latest) => saved.push(JSON.stringify(latest)),
    });
    expect(played.proved).toBe(false);
    return JSON.parse(saved.at(-1));
  }

  test("resumes to the same result, without the work that was done", async () => {
    const checkpoint = await stopHalfWay();
    expect(checkpoint.settled).toMatch(/01/);
    const [fresh, resumed] = [createSolver(LISTS), createSolver(LISTS)];
    const whole = await fresh.playOut({ strategy, openers: "all" });
    expect(await resumed.playOut({ strategy, openers: "all", checkpoint })).toEqual(whole);
    expect(resumed.nodes).toBeLessThan(fresh.nodes / 2);
  });

  test("of a few openers is no proof of the rest", async () => {
    const saved = [];
    const first = await proveAll(LISTS, { openers: 1, onCheckpoint: (it) => saved.push(it) });
    const all = await proveAll(LISTS, { checkpoint: saved.at(-1) });
    expect(all.total).toBeLessThan(first.total);
    expect(all).toEqual(await proveAll(LISTS));
  });

  test("names an opener whose whole strategy comes with it, when the work is stopped", async () => {
    const [saved, stop] = [[], new AbortController()];
    const onCheckpoint = (it) => saved.push(it);
    const first = await proveAll(LISTS, { openers: 1, onCheckpoint });
    const { start, total } = await proveAll(
      { ...LISTS, simd: false },
      {
        checkpoint: saved.at(-1),
        signal: stop.signal,
        onCheckpoint,
        onProgress: (done) => done > 0.6 && stop.abort(),
      },
    );
    expect(total).toBeLessThan(first.total);
    expect(saved.at(-1).best).toEqual({ word: start, cost: String(total) });
  });

  test("is refused for other lists or rules, or when damaged", async () => {
    const checkpoint = await stopHalfWay();
    for (const other of [
      { hard: true },
      { hints: true },
      { maxGuesses: 5 },
      { answers: guesses.slice(1, 321) },
      { guesses: guesses.slice(0, -1) },
      { weights: (word) => word.charCodeAt(0) },
    ]) {
      await expect(proveAll({ ...LISTS, ...other }, { checkpoint })).rejects.toThrow(/other lists/);
    }
    for (const damage of [
      { settled: checkpoint.settled.slice(1) },
      { best: undefined },
      { best: { ...checkpoint.best, word: "zzzzz" } },
      { best: { ...checkpoint.best, cost: "1" } },
    ]) {
      const damaged = { checkpoint: { ...checkpoint, ...damage } };
      await expect(proveAll(LISTS, damaged)).rejects.toThrow(/damaged/);
    }
    await expect(proveAll(LISTS, { checkpoint: null })).rejects.toThrow(/not one that/);
  });
});
