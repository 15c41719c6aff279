// The README's command for a classroom. A tablet opens the printed address over plain http, which a
// browser does not count as secure, and its requests arrive at a second address of this machine.
import { readFileSync } from "node:fs";
import { chromium, expect, test } from "@playwright/test";
import { findChromium } from "./support/chromium.js";
import { DESKTOP, PHONE } from "./support/devices";
import { gameReady, guess, scoredTiles } from "./support/game";
import { startServer } from "./support/server";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const button = (page, name) => page.getByRole("button", { name, exact: true });

test.skip(process.platform !== "linux", "Only Linux answers on all of 127.0.0.0/8");

test("a tablet joins from the teacher's localhost page, before and after PUBLIC_URL is set", async ({
  browser,
}) => {
  test.slow();
  expect(read("README.md")).toContain("npm run classroom");
  const flags = JSON.parse(read("package.json")).scripts.classroom.split("start.js ")[1].split(" ");
  const env = {};
  const server = await startServer(env, undefined, flags);
  const tablets = await chromium.launch({
    executablePath: findChromium(),
    args: ["--host-resolver-rules=MAP * 127.0.0.2", "--no-proxy-server"],
  });
  const teacher = await (await browser.newContext(DESKTOP)).newPage();

  async function invite(nickname, address) {
    const url = await teacher.getByLabel("Link", { exact: true }).inputValue();
    expect(new URL(url).origin).toBe(address);
    await expect(teacher.getByText("only on this computer")).toHaveCount(0);
    const tablet = await (await tablets.newContext({ ...PHONE, locale: "en-US" })).newPage();
    await tablet.goto(url);
    expect(await tablet.evaluate("isSecureContext")).toBe(false);
    await tablet.getByLabel("Your name").fill(nickname);
    await button(tablet, "Join").click();
    await expect(tablet).toHaveURL(/\/groups\//);
    await tablet.goto(`${address}/play/en`);
    await gameReady(tablet);
    await guess(tablet, "aahed");
    await expect(scoredTiles(tablet)).toHaveCount(5);
    await expect(teacher.getByText(nickname).first()).toBeVisible();
  }

  try {
    await expect.poll(server.printed).toMatch(/tablets: +http:\S+\n[█▀▄ ]{25,}\n/);
    const [, address] = /tablets: +(\S+)/.exec(server.printed());
    await teacher.goto(`${server.url}/groups`);
    await button(teacher, "New group").click();
    await teacher.getByLabel("Group’s name").fill("3-B");
    await teacher.getByLabel("Your name").fill("Sensei");
    await teacher.getByLabel("Word list").selectOption("en");
    await button(teacher, "Make the group").click();
    await invite("Aki", address);

    await server.crash();
    env.PUBLIC_URL = `http://classroom.test:${new URL(server.url).port}`;
    await server.restart();
    await teacher.goto(`${server.url}/play/en`);
    await gameReady(teacher);
    await guess(teacher, "aahed");
    await expect(scoredTiles(teacher)).toHaveCount(5);
    await teacher.goBack();
    await teacher.reload();
    await button(teacher, "Invite").click();
    await invite("Ben", env.PUBLIC_URL);
  } finally {
    await Promise.allSettled([tablets.close(), teacher.context().close()]);
    await server.stop();
  }
});
