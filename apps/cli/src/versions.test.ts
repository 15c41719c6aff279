import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import app from "../../../package.json";
import command from "../package.json";

const workspace = readFileSync(new URL("../../../pnpm-workspace.yaml", import.meta.url), "utf8");
const catalog = new Map(
  [...workspace.matchAll(/^ {2}"?([@\w/-]+)"?: (\S+)$/gm)].map(([, name, range]) => [name, range]),
);

// npm installs the app by the root package.json, while the tests run on the catalog's versions.
test.each(Object.entries(app.dependencies))(
  "the app ships the %s that is tested",
  (name, version) => {
    expect(version).toMatch(/^\d+\.\d+\.\d+$/);
    expect(catalog.get(name)).toBe(version);
  },
);

test("the command reports the app's version", () => {
  expect(command.version).toBe(app.version);
});
