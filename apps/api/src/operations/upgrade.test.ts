// A class in mid-lesson on release 1.1, which made fixtures/class: two class lists, edited
// meanings, open homework, a live word on the clock and a mail that waits. To keep the file small,
// its built-in lists and dictionaries were emptied.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { readConfig } from "../platform/config";
import { openDatabase } from "../platform/database/database";
import { readMigrations } from "../platform/database/migrate";
import { createLog } from "../platform/log";
import { onPostgres, startSite } from "../testing";
import { startMailServer } from "../testing/mail-server";
import { answerRound } from "../testing/rounds";
import { verifyBackupFile } from "./backup-file";
import { restoreSite } from "./commands";
import { ownBackups } from "./own-backups";
import { restore } from "./restore";

const fixture = (name) => fileURLToPath(new URL(`fixtures/class/${name}`, import.meta.url));
const file = fixture("1.1.backup");
const facts = JSON.parse(readFileSync(fixture("1.1.json"), "utf8"));
const { migrations } = await verifyBackupFile(file);

const WAYS = {
  async "its database"(config) {
    const database = await openDatabase(config, createLog(config));
    await database.reshape(() =>
      database.connections.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public"),
    );
    const ofItsTime = readMigrations().filter(({ name }) => migrations.includes(name));
    await restore(database, file, ofItsTime).finally(database.close);
  },
  "its backup": (config) => restoreSite(config, file),
};

test.for(Object.keys(WAYS))("a class of release 1.1 carries on from %s", async (way) => {
  const smtp = await startMailServer();
  onTestFinished(smtp.close);
  const env = { SMTP_URL: smtp.url, MAIL_FROM: "words@example.org" };
  const site = await startSite({ env });
  onTestFinished(site.close);
  await site.stop();
  const config = readConfig(site.settings);
  await WAYS[way](config);
  site.clock.set(facts.now);
  await site.restart();

  const before = ownBackups(config).map(({ path }) => verifyBackupFile(path));
  const isMigrated = way === "its database" && !onPostgres;
  expect(await Promise.all(before)).toMatchObject(isMigrated ? [{ migrations }] : []);

  const { groupId, list, earlier, studioList, homework, live } = facts;
  const teacher = site.visitor();
  const { api } = teacher;
  const [aki, ben] = facts.pupils.map((cookies) => site.visitor(new Map(cookies)));
  await teacher.post("/api/auth/sign-in/email", { email: facts.email, password: facts.password });
  expect(await teacher.download(`/api/groups/${groupId}/results.csv`)).toBe(facts.results);
  expect(await api.groups.get.query({ groupId })).toMatchObject({
    isClass: true,
    list: { id: list },
  });
  expect((await api.groups.classLists.query()).map(({ id }) => id).sort()).toEqual(
    [earlier, list].sort(),
  );
  const shown = async (query) => JSON.stringify(await query);
  expect(await shown(api.classWords.words.query({ list }))).toContain("vinegared rice with fish");
  expect(await shown(api.admin.draft.words.query({ list: studioList }))).toMatch(
    /a tall wading bird.*grey roofing stone/,
  );

  expect(await aki.api.rounds.play.mutate({ roundId: homework })).toMatchObject({
    prompt: "vinegared rice with fish",
    rows: [{ word: "んん" }],
  });
  expect(await answerRound(aki, homework, 0, "すし")).toMatchObject({ status: "won" });
  expect((await ben.api.rounds.play.mutate({ roundId: live })).status).toBe("playing");

  // With nobody looking, the queue closes the live word and sends the mail.
  site.clock.advance({ minutes: 5 });
  await site.runJobs();
  expect(await site.db.game.findMany({ where: { roundId: live } })).toMatchObject([
    { status: "lost" },
  ]);
  expect((await smtp.take(facts.email)).link).toContain("verify-email");
});
