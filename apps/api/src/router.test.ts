import { expect, test } from "vitest";
import { z } from "zod";
import { appRouter } from "./router";

function describeInput(schema) {
  const { $schema, ...shape } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return `  ${JSON.stringify(shape)}`;
}

test("the procedures are those of public-api/procedures.txt", async () => {
  const lines = Object.entries(appRouter._def.procedures)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([path, { _def }]) => [
      `${path} (${_def.type}, ${_def.meta.access})`,
      ..._def.inputs.map(describeInput),
    ]);
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("../../../public-api/procedures.txt");
});
