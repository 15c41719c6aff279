// Only the procedures that the manual has shown are promised. The others may change freely.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { z } from "zod";
import { proceduresOf } from "./platform/http/trpc-routes";
import { appRouter } from "./router";

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const LISTING = inRepository("public-api/procedures.txt");

const procedures = proceduresOf(appRouter).sort((a, b) => (a.path < b.path ? -1 : 1));
const paths = procedures.map(({ path }) => path);
const inManual = [
  ...readFileSync(inRepository("docs/api.md"), "utf8").matchAll(/`(\w+)(\.[\w.]+)`/g),
]
  .filter(([, first, rest]) => first in appRouter._def.record && !/\.(csv|xlsx)$/.test(rest))
  .map(([, first, rest]) => first + rest);

function describeInput(schema) {
  const { $schema, ...shape } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return `  ${JSON.stringify(shape)}`;
}

test("every procedure that the manual names exists", () => {
  expect(inManual.filter((path) => !paths.includes(path))).toEqual([]);
});

test("a procedure that the manual has shown changes only with an upgrade step in CHANGELOG.md", async () => {
  const shown = [...inManual, ...readFileSync(LISTING, "utf8").match(/^\S+/gm)];
  const lines = procedures
    .filter(({ path }) => shown.includes(path))
    .flatMap(({ path, type, access, inputs }) => [
      `${path} (${type}, ${access})`,
      ...inputs.map(describeInput),
    ]);
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(LISTING);
});
