import { expect, test } from "@playwright/test";
import { mutate, query } from "./support/api";
import { gameReady, openGame } from "./support/game";
import { localAnswers } from "./support/practice";
import { startServer } from "./support/server";

test.use({ serviceWorkers: "allow" });

test("after the operator wipes the site, a list at the same address has its new words", async ({
  browser,
}) => {
  test.slow();
  const server = await startServer();
  const [curator, player] = await Promise.all(
    [1, 2].map(() => browser.newContext({ baseURL: server.url })),
  );
  async function publish(...words) {
    const data = { name: "Curator", email: "curator@example.com", password: "a long password" };
    await curator.request.post("/api/auth/sign-up/email", {
      data,
      headers: { origin: server.url },
    });
    await server.grant(data.email);
    const list = "fruit";
    const settings = {
      id: list,
      name: "Fruit",
      language: "en",
      length: 5,
      maxGuesses: 6,
      visibility: "link",
    };
    await mutate(curator.request, "admin.lists.create", settings);
    for (const [version, text] of words.entries()) {
      await mutate(curator.request, "admin.draft.add", { list, text });
      const { revision } = await query(curator.request, "admin.versions.review", { list });
      await mutate(curator.request, "admin.versions.publish", {
        list,
        version,
        revision,
        note: "",
      });
    }
  }
  try {
    await publish("lemon", "mango");
    const page = await player.newPage();
    await openGame(page, "/play/fruit/practice");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const firstVersion = () =>
      page.evaluate(async () => (await (await fetch("/lists/fruit/1.json")).json()).answers);
    expect(await firstVersion()).toMatchObject([{ word: "lemon" }]);

    await server.wipe();
    await publish("grape");
    await page.reload();
    await gameReady(page);
    await expect.poll(() => localAnswers(page, "practice", "fruit")).toEqual(["grape"]);
  } finally {
    await Promise.all([curator.close(), player.close()]);
    await server.stop();
  }
});
