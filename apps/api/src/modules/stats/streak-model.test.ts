// A longer search: RUNS=300 pnpm vitest run --project pglite streak-model
import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { testSite } from "../../testing";
import { listOf } from "../../testing/lists";
import { MODEL_GUESSES, ModelPlayer, plusDays } from "../../testing/streak-model";
import { guess } from "../play/guess";
import { startGame } from "../play/start";
import { mergeGuest } from "../players/merge";
import { importBaseline } from "./baselines";
import { dailyRecord } from "./figures";

const FIRST_DAY = "2030-03-01";
/** A history runs into the night when Los Angeles changes its clocks. */
const START = "2030-03-07T03:00:00Z";
const ZONES = ["Asia/Tokyo", "America/Los_Angeles", "Pacific/Kiritimati", "Pacific/Pago_Pago"];
const RUNS = Number(process.env.RUNS ?? 8);

const site = await testSite({ now: `${FIRST_DAY}T12:00:00Z` });
const { platform, clock } = site;
const list = await listOf(platform, { answers: ["cynic"], maxGuesses: MODEL_GUESSES });
const now = () => clock.now().getTime();

async function open(device, daysAgo, { zone }) {
  if (device.isOffline) return;
  const { player } = device;
  player.reportZone(zone, now());
  const day = daysAgo ? plusDays(player.today(now()), -daysAgo) : player.offered(zone, now());
  const input = { list, timeZone: zone, day: daysAgo > 0 ? day : undefined };
  const board = await startGame(platform, player.id, input, (write) => write());
  const isNew = !player.games.some(({ id }) => id === board.id);
  device.game = player.open(day, now(), isNew ? board.id : "a new game");
  const { id, kind, status } = device.game;
  expect(board).toMatchObject({ id, kind, day, status, counts: true });
}

async function sendUnsent(device) {
  const { player, game, unsent } = device;
  if (device.isOffline || !unsent) return;
  device.unsent = undefined;
  const sending = guess(platform, player.id, { gameId: game.id, ...unsent });
  // Another device may have played that turn meanwhile.
  if (game.turns >= unsent.turn) return sending.catch(({ code }) => expect(code).toBe("CONFLICT"));
  await sending;
  player.guess(game, unsent.word === "cynic", now());
}

/** Guesses on the board that the device has open, however old, and spare or not. */
async function type(device, words) {
  for (const word of words) {
    if (device.game?.status !== "playing" || device.unsent) return;
    clock.advance({ seconds: 1 });
    device.unsent = { turn: device.game.turns + 1, word };
    await sendUnsent(device);
  }
}

const STEPS = {
  wait: (_, { hours }) => clock.advance({ hours }),
  travel: (_, { zone }, world) => Object.assign(world, { zone }),
  type: (device, { words }) => type(device, words),
  async daily(device, { words }, world) {
    await open(device, 0, world);
    await type(device, words);
  },
  async archive(device, { words, daysAgo }, world) {
    await open(device, daysAgo, world);
    await type(device, words);
  },
  async connection(device, { words }) {
    device.isOffline = !device.isOffline;
    await (device.isOffline ? type(device, words) : sendUnsent(device));
  },
  async import({ player, isOffline }, { streak, includesToday }, { zone }) {
    if (isOffline) return;
    const record = { played: streak, won: streak, currentStreak: streak, maxStreak: streak };
    const text = JSON.stringify({ ...record, distribution: { 3: streak } });
    await importBaseline(platform, player.id, { list, text, includesToday, timeZone: zone });
    player.reportZone(zone, now());
    player.import(streak, includesToday, now());
  },
  async signIn(device, _, { account }) {
    if (device.isOffline || device.player === account) return;
    await mergeGuest(platform, { guestId: device.player.id, playerId: account.id });
    account.takeIn(device.player);
    device.player = account;
  },
};

const WEIGHTS = {
  daily: 12,
  wait: 6,
  type: 5,
  connection: 3,
  archive: 2,
  signIn: 2,
  import: 2,
  travel: 2,
};
const step = fc.record({
  name: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, n]) => Array(n).fill(name))),
  device: fc.nat(2),
  words: fc.constantFrom(
    ["cynic"],
    ["cynic"],
    ["crane", "cynic"],
    ["crane"],
    [],
    Array(MODEL_GUESSES).fill("slate"),
  ),
  hours: fc.constantFrom(3, 11, 19, 24, 24, 30),
  daysAgo: fc.constantFrom(1, 1, 2),
  zone: fc.constantFrom(...ZONES),
  streak: fc.integer({ min: 1, max: 9 }),
  includesToday: fc.boolean(),
});

async function newPlayer(user?) {
  return new ModelPlayer((await site.db.player.create({ data: { user } })).id);
}

async function live(history) {
  clock.set(START);
  const id = randomUUID();
  const account = await newPlayer({ create: { id, name: "Aki", email: `${id}@example.org` } });
  const world = { account, zone: ZONES[0] };
  const devices = [
    { player: account },
    { player: await newPlayer() },
    { player: await newPlayer() },
  ];
  for (const { name, device, ...details } of history) {
    await STEPS[name](devices[device], details, world);
    const { player } = devices[device];
    expect(await dailyRecord(platform, list, player.id)).toMatchObject(
      player.figures(FIRST_DAY, now()),
    );
  }
}

test("on three devices, through any history, the record is what a plain model says", {
  timeout: RUNS * 10_000,
}, async () => {
  const history = fc.array(fc.noBias(step), { minLength: 60, maxLength: 60 });
  await fc.assert(fc.asyncProperty(history, live), { numRuns: RUNS, endOnFailure: true });
});
