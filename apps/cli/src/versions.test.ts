import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import app from "../../../package.json";
import api from "../../api/package.json";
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

test("Prisma is pinned, since a minor release may change the preview feature relationJoins", () => {
  const ranges = Object.entries({ ...api.dependencies, ...api.devDependencies })
    .filter(([name]) => /^(prisma|@prisma\/(client|adapter-pg))$/.test(name))
    .map(([, range]) => range);
  expect(ranges).toEqual(Array(3).fill(/\d+\.\d+\.\d+/.exec(ranges[0])?.[0]));
});

test("the files for deploying agree on the port", () => {
  const portIn = (name, pattern) =>
    pattern.exec(
      readFileSync(new URL(`../../../docs/deploy/${name}`, import.meta.url), "utf8"),
    )?.[1];
  expect([
    portIn("nginx.conf", /server 127.0.0.1:(\d+)/),
    portIn("compose.yaml", /- 127.0.0.1:(\d+):/),
    portIn("Dockerfile", /PORT=(\d+)/),
    portIn("itsumoji@.service", /itsumoji@(\d+)/),
  ]).toEqual(Array(4).fill("3000"));
});
