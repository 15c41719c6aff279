import { likelihoodOf, WEIGHTS, weightsPath } from "@itsumoji/core/likelihood";
import { expect, test } from "vitest";
import { testSite } from "../../testing";

const site = await testSite();
const get = (path, encoding = "gzip") =>
  site.visitor().fetch(path, { headers: { "accept-encoding": encoding } });

test("the weights are a public file, with or without compression", async () => {
  const [packed, plain] = [await get(weightsPath("en", 5)), await get("/weights/en-5.json", "br")];
  expect([packed, plain].map((it) => it.headers.get("content-encoding"))).toEqual(["gzip", null]);
  expect(packed.headers.get("cache-control")).toContain("public");
  const file = await packed.json();
  expect(file).toEqual(await plain.json());
  expect(likelihoodOf(file).weightOf("house")).toBe(WEIGHTS.most);
});

test("lessons and kanji are files too", async () => {
  const { ねこ } = await (await get("/lessons/ja-2.json")).json();
  expect(ねこ).toMatchObject({ level: 1, topic: "animal", spelling: "猫" });
  expect((await (await get("/lessons/kanji.json")).json()).猫).toEqual(["cat", "びょう ねこ"]);
});

test("a length with no dictionary has no weights, and an unknown language no file", async () => {
  expect(await (await get(weightsPath("ja", 10))).json()).toEqual({ groups: [] });
  expect((await get("/weights/fr-5.json")).status).toBe(404);
});
