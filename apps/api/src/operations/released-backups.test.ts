// Every release must open the backups in fixtures/, which are never changed or removed.
// To add a release's own: RELEASE=1.1 pnpm vitest run --project pglite released-backups
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { loadVersion, packVersion } from "../modules/lists";
import { readConfig } from "../platform/config";
import { startSite } from "../testing";
import { play } from "../testing/lists";
import { MISSES, populate } from "../testing/populate";
import { backUpSite, restoreSite } from "./commands";

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const releases = readdirSync(fixture("")).flatMap((name) => /^(.+)\.backup$/.exec(name)?.[1] ?? []);

async function newSite() {
  const site = await startSite();
  onTestFinished(site.close);
  return site;
}

/** Cuts each list down to the words in use, as the dictionaries would make the file large. */
async function trimLists({ db, platform }) {
  await db.list.deleteMany({ where: { id: { in: ["ja-3", "ja-4"] } } });
  for (const { listId, version } of await db.listVersion.findMany()) {
    const words = await loadVersion(platform, listId, version);
    const answers = new Set(
      (await db.puzzle.findMany({ where: { listId } })).map(({ answer }) => answer),
    );
    const played = (await db.game.findMany({ where: { listId } })).flatMap((game) => [
      game.answer,
      ...game.guesses,
    ]);
    const entries = [...new Set([...answers, ...played])].map((word) => ({
      word,
      role: answers.has(word) ? "answer" : "guess",
      spellings: [],
      meanings: [`about ${word}`],
    }));
    const {
      file,
      entries: packedEntries,
      answerCount,
      guessCount,
    } = packVersion(words, entries, { withDictionary: false });
    await db.listVersion.updateMany({
      where: { listId, version },
      data: {
        file,
        entries: packedEntries,
        answerCount,
        guessCount,
        withDictionary: false,
        dictionaries: [],
      },
    });
  }
  await db.dictionary.deleteMany({ where: { id: { not: { startsWith: "en-5" } } } });
}

test.runIf(process.env.RELEASE)("a new release's backup has a row in every table", async () => {
  const path = fixture(`${process.env.RELEASE}.backup`);
  expect(existsSync(path), "this release has a backup already").toBe(false);
  const site = await newSite();
  const { owner, guest, groupId, list } = await populate(site);
  await trimLists(site);
  const counts = await backUpSite(readConfig(site.settings), path);
  expect(Object.keys(counts).filter((table) => counts[table] === 0)).toEqual([]);
  const { email, password } = owner;
  const facts = {
    now: site.clock.now(),
    email,
    password,
    guestCookies: [...guest.cookies],
    groupId,
    list,
    guesses: MISSES.slice(0, 2),
    counts,
  };
  writeFileSync(fixture(`${process.env.RELEASE}.json`), `${JSON.stringify(facts, null, 2)}\n`);
});

test.for(releases)(
  "a backup of release %s is restored, and its players carry on",
  async (release) => {
    const facts = JSON.parse(readFileSync(fixture(`${release}.json`), "utf8"));
    const site = await newSite();
    site.clock.set(facts.now);
    const before = site.platform;
    expect(await restoreSite(readConfig(site.settings), fixture(`${release}.backup`))).toEqual(
      facts.counts,
    );
    await expect.poll(() => site.platform !== before, { timeout: 30_000 }).toBe(true);

    const guest = site.visitor(new Map(facts.guestCookies));
    expect((await play(guest, "en", [])).rows.map(({ word }) => word)).toEqual(["aahed", "aalii"]);

    const owner = site.visitor();
    const { api } = owner;
    await owner.post("/api/auth/sign-in/email", { email: facts.email, password: facts.password });
    expect((await api.account.me.query()).user).toMatchObject({
      name: "Hanako Yamada",
      role: "admin",
    });
    expect(await api.player.settings.query()).toEqual({ theme: "dark", locale: "ja" });
    expect(await api.stats.record.query({ list: "en" })).toMatchObject({
      won: 1,
      currentStreak: 1,
      baseline: { played: 3 },
    });
    const board = await play(owner, "ja", []);
    expect([board.rows.map(({ word }) => word), board.assisted]).toEqual([facts.guesses, true]);
    expect(JSON.stringify(await api.groups.get.query({ groupId: facts.groupId }))).toContain(
      "Class 3-B",
    );
    const { groupId } = facts;
    expect((await api.groups.get.query({ groupId })).members).toMatchObject([
      { isTeacher: true },
      { nickname: "Taro-kun", isTeacher: false },
    ]);
    expect(await api.groups.mine.query()).toMatchObject([{ isClass: true }]);
    const rounds = await api.rounds.all.query({ groupId });
    expect(rounds).toHaveLength(facts.counts.Round ?? 0);
    for (const { id: roundId } of rounds) {
      expect((await guest.api.rounds.play.mutate({ roundId })).position).toBe(1);
      expect((await api.rounds.results.query({ roundId })).players).toMatchObject([
        { nickname: "Taro-kun", present: true, joinedLate: false },
      ]);
    }
    expect(await api.challenges.mine.query()).toMatchObject([{ word: "ありがとう" }]);
    const { answer: lostTo } = await play(owner, "ja", [], { day: "2030-01-15" });
    expect(JSON.stringify(await api.wordbook.cards.query())).toContain(lostTo.word);
    expect(JSON.stringify(await api.admin.draft.words.query({ list: facts.list }))).toContain(
      "mango",
    );
  },
);
