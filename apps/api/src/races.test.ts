// Walks the router, so a new mutation is covered with no more work. STEPS=20 tries every step.
import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Prisma } from "./generated/client";
import { eraseAccount, eraseGuest } from "./modules/accounts/erase";
import { mergeGuest } from "./modules/players/merge";
import { proceduresOf } from "./platform/http/trpc-routes";
import { untilWon } from "./platform/races";
import { appRouter } from "./router";
import { testSite } from "./testing";
import { onPostgres } from "./testing/database";
import { validInputs } from "./testing/inputs";
import { interleave, snapshot } from "./testing/interleave";
import { likelyValues } from "./testing/likely";
import { play } from "./testing/lists";
import { populate } from "./testing/populate";
import { findPostgres } from "./testing/postgres";

const STEPS = Number(process.env.STEPS ?? 1);

const site = await testSite();
const { db, platform } = site;
const made = await populate(site);
const { owner, guest, privateList, challengeId } = made;
// An admin, or the owner would be the last and could not leave.
const account = await site.admin();
const guests = {
  ...(await guest.api.groups.create.mutate({
    name: "Own",
    list: "en",
    timeZone: "UTC",
    nickname: "T",
  })),
  ...(await guest.api.challenges.create.mutate({ list: "en", word: "crane" })),
  game: await play(guest, "ja", []),
};
const session = await db.session.findFirstOrThrow({ where: { userId: owner.userId } });
const likely = { ...likelyValues(made, session.id), code: [made.inviteCode] };
const putBack = await snapshot(site);

const merge = () => mergeGuest(platform, { guestId: guest.playerId, playerId: account.playerId });
const eraseOwner = () => eraseAccount(platform, owner.userId);
const deleteSubjects = () =>
  untilWon(async () => {
    await db.challenge.deleteMany();
    await db.group.deleteMany();
    await db.list.deleteMany({ where: { id: privateList } });
  });
const callers = [
  { browser: owner, values: likely, rivals: { eraseOwner, deleteSubjects } },
  {
    browser: guest,
    values: {
      ...likely,
      list: ["en", privateList],
      gameId: [guests.game.id],
      groupId: [made.groupId, guests.groupId],
      challengeId: [challengeId, guests.challengeId],
    },
    rivals: {
      merge,
      eraseOwner,
      deleteSubjects,
      eraseGuest: () => eraseGuest(platform, guest.playerId),
    },
  },
];

/** One call on the site as it was, with a rival's change at one of its steps. */
async function race(browser, path, input, rivalry?) {
  await putBack();
  const copy = site.visitor(new Map(browser.cookies));
  const { outcome, steps } = await interleave(
    site,
    () => copy.post(`/api/trpc/${path}`, input),
    rivalry,
  );
  return { status: outcome.status, reason: (await outcome.json()).error?.data.reason, steps };
}

/** An input that works when nothing gets in its way, or else the one that gets furthest. */
async function rehearse(browser, { path, inputs }, values) {
  let best: { input: unknown; status: number; steps: number } | undefined;
  for (const input of validInputs(inputs[0], values, 4)) {
    const run = { input, ...(await race(browser, path, input)) };
    if (run.status === 200) return run;
    if (!best || run.steps > best.steps) best = run;
  }
  return best;
}

/** The number of rows in each table, but for the counts of calls and bytes. */
async function census() {
  const tables = Object.keys(Prisma.ModelName).filter(
    (name) => !/RateLimit|AddressUsage/.test(name),
  );
  const counts = tables.map((name) => `'${name} ' || (SELECT count(*) FROM "${name}")`);
  return (await platform.database.connections.query(`SELECT ARRAY[${counts}] AS rows`)).rows[0]
    .rows;
}

const leftByRival = new Map();

/** Undefined if a race left the rows that its two sides could leave in turn, or else how it differs. */
async function differenceFromTurns(browser, path, input, rival, isRefused) {
  const found = await census();
  const call = () => site.visitor(new Map(browser.cookies)).post(`/api/trpc/${path}`, input);
  async function after(...steps) {
    await putBack();
    for (const step of steps) await step().catch(() => {});
    return census();
  }
  if (!leftByRival.has(rival)) leftByRival.set(rival, await after(rival));
  const orders = [() => after(call, rival)];
  // A merged guest's cookie is void, so a call that succeeds after a merge would be a stranger's.
  if (rival !== merge || isRefused) orders.push(() => after(rival, call));
  if (isRefused) orders.unshift(() => leftByRival.get(rival));
  const differences = [];
  for (const order of orders) {
    const rows = await order();
    const odd = found.filter((count) => !rows.includes(count));
    if (odd.length === 0) return undefined;
    differences.push(odd.join());
  }
  return differences.join(" or ");
}

// It is slow, so it runs on the database that has several connections, where there is one.
test.runIf(onPostgres || !findPostgres())(
  "a mutation that races a deletion or a merge leaves the rows that they would leave in turn",
  async () => {
    const faults = [];
    const worked = new Set();
    const dice = fc.sample(fc.noBias(fc.nat()), 5000);
    const mutations = proceduresOf(appRouter).filter(({ type }) => type === "mutation");
    for (const procedure of mutations) {
      const { path, access, bodyBytes } = procedure;
      for (const { browser, values, rivals } of callers) {
        if (browser === guest && (access === "admin" || access === "account")) continue;
        const { input, status, steps } = await rehearse(browser, procedure, values);
        if (status === 200) worked.add(path);
        for (const [name, rival] of Object.entries(rivals)) {
          // The first step finds the caller, and a rival before that is no race. An upload takes two.
          const finding = bodyBytes ? 2 : 1;
          const first = dice.pop();
          for (let n = 0; n < Math.min(STEPS, steps - finding); n++) {
            const at = finding + 1 + ((first + n) % (steps - finding));
            const together = onPostgres && dice.pop() % 3 === 0;
            const raced = await race(browser, path, input, { at, rival, together });
            // With its caches filled since the rehearsal, a call may end before that step.
            if (raced.steps < at) continue;
            const isLost =
              name === "merge" &&
              status === 200 &&
              raced.status !== 200 &&
              raced.reason !== "not-a-guest";
            if (raced.status >= 500 || isLost) {
              faults.push(`${path} with ${name} at step ${at}: ${raced.status} ${raced.reason}`);
            }
            const odd = await differenceFromTurns(
              browser,
              path,
              input,
              rival,
              raced.status !== 200,
            );
            if (odd)
              faults.push(`${path} with ${name} at step ${at} (${raced.status}) left ${odd}`);
          }
        }
      }
    }
    expect(faults).toEqual([]);
    expect(site.logs.filter((line) => line.includes("a call lost a race"))).toEqual([]);
    expect(worked.size).toBeGreaterThan(mutations.length / 2);
  },
  300_000 * STEPS,
);

async function* atEveryStep(path, input, rival) {
  // The first call fills caches, and so takes more steps.
  await race(guest, path, input);
  const { status, steps } = await race(guest, path, input);
  expect(status).toBe(200);
  for (let at = 2; at <= steps; at++) yield race(guest, path, input, { at, rival });
}

const practice = {
  id: randomUUID(),
  list: "en",
  version: 1,
  answer: "crane",
  guesses: ["crane"],
  hard: false,
  hints: false,
  finishedAt: "2030-01-16T02:00:00Z",
};
const ofAccount = { playerId: account.playerId };

test.each([
  [
    "game.uploadPractice",
    practice,
    () => db.game.count({ where: { id: practice.id, ...ofAccount } }),
  ],
  [
    "challenges.create",
    { list: "en", word: "mango" },
    () => db.challenge.count({ where: { answer: "mango", makerId: account.playerId } }),
  ],
  [
    "coach.help",
    { gameId: guests.game.id, step: "suggestion" },
    () => db.game.count({ where: { id: guests.game.id, assisted: true, ...ofAccount } }),
  ],
  [
    "player.saveSettings",
    { theme: "dark" },
    () =>
      db.player.count({
        where: { id: account.playerId, settings: { path: ["theme"], equals: "dark" } },
      }),
  ],
])("%s during a sign-in lands once on the merged player", async (path, input, stored) => {
  for await (const { status } of atEveryStep(path, input, merge)) {
    expect([status, await stored()]).toEqual([200, 1]);
  }
});

test.each([
  ["challenges.accept", { challengeId, nickname: "T" }, deleteSubjects, "no-such-challenge"],
  ["game.start", { list: privateList, timeZone: "UTC" }, eraseOwner, "no-such-list"],
])("%s gets the ordinary refusal as its subject goes", async (path, input, rival, refusal) => {
  const reasons = new Set();
  for await (const { reason } of atEveryStep(path, input, rival)) reasons.add(reason);
  expect(reasons).toContain(refusal);
  // Or the call came first, and its game was then kept or deleted.
  expect([refusal, undefined, "no-such-game"]).toEqual(expect.arrayContaining([...reasons]));
});
