import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isTooOld, OLDEST_BROWSERS } from "./oldest-browsers";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";

test.each([
  [`(iPhone; CPU iPhone OS # like Mac OS X) ${WEBKIT} CriOS/130.0 Safari/604.1`, "16_3", "16_4"],
  [`(iPad; CPU OS # like Mac OS X) ${WEBKIT} Safari Line/14.0.0`, "15_8", "17_0"],
  [`(Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/# Safari/605.1.15`, "16.3", "16.4"],
  ["(Linux; Android 9; wv) Version/4.0 Chrome/#.0.0.0 Mobile Safari/537.36", "116", "117"],
  ["(X11; Linux x86_64) Gecko/20100101 Firefox/#.0", "115", "128"],
  ["(Windows NT 10.0; #; rv:11.0) like Gecko", "Trident/7.0", "Unheard-of/1.0"],
])("%s is too old at %s, and not at %s", (userAgent, old, recent) => {
  expect([old, recent].map((it) => isTooOld(userAgent.replace("#", it)))).toEqual([true, false]);
});

test.each(["README.md", "README.ja.md"])("%s names the oldest browsers", (name) => {
  const readme = readFileSync(new URL(`../../../../${name}`, import.meta.url), "utf8");
  for (const browser of OLDEST_BROWSERS.split(", ")) expect(readme).toContain(browser);
});
