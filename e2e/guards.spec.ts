import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "@playwright/test";
import { mutate, query, signUpAdmin } from "./support/api";
import { TIME_ZONE } from "./support/devices";

/** Would make an element if it were ever taken as HTML, and is short enough for a nickname. */
const markup = (where) => `"><x-a>${where}</x-a>`;

test("markup in a name, a meaning or a title stays text, and no page breaks the policy", async ({
  page,
  baseURL,
}) => {
  const { request } = page;
  await signUpAdmin(request);
  const renamed = await request.post("/api/auth/update-user", {
    data: { name: markup("name") },
    headers: { origin: baseURL },
  });
  expect(renamed.ok()).toBe(true);

  const list = `markup-${randomUUID().slice(0, 8)}`;
  const settings = { language: "en", length: 5, maxGuesses: 6, visibility: "link" };
  await mutate(request, "admin.lists.create", { id: list, name: markup("list"), ...settings });
  const file = Buffer.from(`word\tmeaning\ncrane\ta ${markup("bird")}\n`).toString("base64");
  await mutate(request, "admin.import.commit", { list, file });
  const { revision } = await query(request, "admin.versions.review", { list });
  await mutate(request, "admin.versions.publish", {
    list,
    version: 0,
    revision,
    note: markup("note"),
  });

  const { id: gameId } = await mutate(request, "game.start", { list, timeZone: TIME_ZONE });
  await mutate(request, "game.guess", { gameId, turn: 1, word: "crane" });
  await mutate(request, "wordbook.star", { list, word: "crane" });
  const nickname = markup("me");
  const { groupId } = await mutate(request, "groups.create", {
    name: markup("group"),
    list,
    timeZone: TIME_ZONE,
    nickname,
  });
  await mutate(request, "challenges.create", {
    list,
    word: "crane",
    clue: markup("clue"),
    nickname,
  });

  const violations = [];
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy"))
      violations.push(`${page.url()}: ${message.text()}`);
  });
  for (const [path, where] of [
    [`/play/${list}`, "bird"],
    [`/stats?list=${list}`, "list"],
    ["/words", "bird"],
    ["/account", "name"],
    [`/groups/${groupId}`, "me"],
    ["/groups", "group"],
    ["/challenges", "clue"],
    [`/admin/lists/${list}`, "bird"],
    [`/admin/lists/${list}/publish`, "note"],
    ["/admin/log", "name"],
  ]) {
    await page.goto(path);
    await expect(page.locator("body"), path).toContainText(markup(where));
    await expect(page.locator("x-a"), path).toHaveCount(0);
  }
  expect(violations).toEqual([]);
});

test("a script that did get into a page would not run", async ({ page }) => {
  await page.goto("/offline");
  const blocked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        Object.assign(window, { ran: () => resolve("it ran") });
        document.addEventListener("securitypolicyviolation", (event) =>
          resolve(event.effectiveDirective),
        );
        document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="ran()">');
      }),
  );
  expect(blocked).toBe("script-src-attr");
});

test("a client that offers HTTP/2, as curl and Java do, is answered", async ({ page, baseURL }) => {
  // Next would take over such requests once it has served a page.
  await page.goto("/offline");
  const headers = { connection: "Upgrade", upgrade: "h2c" };
  const call = get(`${baseURL}/api/health`, { headers, signal: AbortSignal.timeout(15_000) });
  const [response] = await once(call, "response");
  expect(response.resume().statusCode).toBe(200);
});
