import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readConfig, SETTING_NAMES } from "./config";

test("with no settings the site stays on this machine, on PGlite", () => {
  expect(readConfig({ PORT: "", DATABASE_URL: " " })).toMatchObject({
    host: "127.0.0.1",
    port: 3000,
    databaseUrl: undefined,
    trustedProxies: [],
    metricsToken: undefined,
  });
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "65536"],
  ["PORT", "-1"],
  ["HOST", "http://example.org"],
  ["DATABASE_URL", "mysql://user:hunter2@host/name"],
  ["DATABASE_CONNECTIONS", "1"],
  ["PUBLIC_URL", "example.org"],
  ["PUBLIC_URL", "https://example.org/words"],
  ["TRUSTED_PROXIES", "true"],
  ["TRUSTED_PROXIES", "10.0.0.0/33"],
  ["SECRET", "hunter2"],
  ["SMTP_URL", "user:hunter2@mail"],
  ["MAIL_FROM", "nobody"],
  ["OPERATOR_CONTACT", "javascript:void(0)"],
  ["LOG_LEVEL", "loud"],
  ["METRICS_TOKEN", "hunter2"],
])("%s=%s is refused by name, and its value is not shown", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must(?!.*hunter2)`));
});

test("every wrong setting is named at once, and so is half of a pair", () => {
  expect(() => readConfig({ PORT: "x", GITHUB_CLIENT_ID: "id" })).toThrow(
    /PORT must.*GITHUB_CLIENT_SECRET must be set/,
  );
});

test(".env.example has every setting, with a value that is accepted", () => {
  const text = readFileSync(new URL("../../../../.env.example", import.meta.url), "utf8");
  const example = Object.fromEntries(
    [...text.matchAll(/^#(\w+)=(.*)$/gm)].map((line) => line.slice(1)),
  );
  expect(Object.keys(example).sort()).toEqual([...SETTING_NAMES].sort());
  expect(readConfig(example).trustedProxies).toEqual(["127.0.0.1", "10.0.0.0/8"]);
});
