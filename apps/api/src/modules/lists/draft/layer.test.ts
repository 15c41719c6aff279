import fc from "fast-check";
import { expect, test } from "vitest";
import { byWord, differences } from "./draft";
import { Layer } from "./layer";

const entry = (word, meaning, role = "answer") => ({
  word,
  role,
  spellings: [],
  meanings: [meaning],
});
const list = (...entries) => byWord(entries);

function layerOf(first, ...states) {
  const layer = new Layer();
  states.reduce((before, after) => layer.record(differences(before, after)) && after, first);
  return layer;
}

const lists = fc
  .uniqueArray(
    fc.tuple(
      fc.constantFrom("ant", "bee", "cat"),
      fc.constantFrom("x", "y"),
      fc.constantFrom("answer", "guess"),
    ),
    { selector: ([word]) => word },
  )
  .map((rows) => list(...rows.map((row) => entry(...row))));

test("over the list that it was made on, a layer gives what the curators left", () => {
  fc.assert(
    fc.property(lists, fc.array(lists, { minLength: 1, maxLength: 4 }), (first, states) => {
      expect(differences(layerOf(first, ...states).over(first), states.at(-1))).toEqual([]);
    }),
  );
});

test("changes that were taken back leave nothing", () => {
  fc.assert(
    fc.property(lists, fc.array(lists, { maxLength: 4 }), (first, states) => {
      expect(layerOf(first, ...states, first).size).toBe(0);
    }),
  );
});

test("a decision about one field leaves the others to the base", () => {
  const layer = layerOf(list(entry("cat", "old")), list(entry("cat", "old", "guess")));
  expect(layer.over(list(entry("cat", "new"))).get("cat")).toEqual(entry("cat", "new", "guess"));
});

test("an edited word that the base drops keeps its edit, and is no answer", () => {
  const layer = layerOf(list(entry("cat", "old")), list(entry("cat", "ours")));
  expect(layer.over(list()).get("cat")).toEqual(entry("cat", "ours", "guess"));
});

test("a word that was added, then shipped, then removed stays removed", () => {
  const withCat = list(entry("cat", "x"));
  const layer = layerOf(list(), withCat);
  layer.recordNewBase();
  expect(layer.record(differences(withCat, list())).over(withCat).size).toBe(0);
});
