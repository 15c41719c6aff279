import { afterEach, beforeEach, expect, test, vi } from "vitest";

/** The server, as `fetch` meets it. A procedure with no handler answers with an empty object. */
let server = {};
let calls = [];
let saved = {};

const json = (body, status = 200) => Response.json(body, { status });
const answer = (data) => json({ result: { data } });
const refusal = (code, reason?) =>
  json({ error: { message: code, code: -32600, data: { code, reason } } }, 400);
const unreachable = () => Promise.reject(new TypeError("Failed to fetch"));
const hang = () => new Promise(() => {});
const signedIn = (playerId) => () => answer({ playerId, user: { name: "Aki" } });
const nobody = () => answer({ playerId: null, user: null });
const sent = () => calls.filter((name) => /guess|upload|save|sign-out/.test(name));

const GUESS = { turn: 1, word: "crane" };
const game = (id) => ({ id, list: "en" });

/** Loads the app's modules afresh over the same storage, as a new page does. */
async function openPage() {
  vi.clearAllTimers();
  vi.resetModules();
  const window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("document", new EventTarget());
  const page = {
    ...(await import(".")),
    ...(await import("./guesses")),
    ...(await import("./practice")),
    ...(await import("./ratings")),
    ...(await import("../practice-queue")),
    ...(await import("../forget-player")),
    ...(await import("../owner")),
    ...(await import("../settings")),
    goOnline: () => window.dispatchEvent(new Event("online")),
  };
  page.runOutbox();
  await pass(0);
  return page;
}

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000 + 50);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  calls = [];
  saved = {};
  let settings = {};
  server = {
    "account.me": signedIn("aki"),
    "game.guess": ({ gameId }) => answer({ id: gameId, list: { id: "en" }, rows: [] }),
    "player.settings": () => answer(settings),
    "player.saveSettings"(changes) {
      settings = { ...settings, ...changes };
      return answer(settings);
    },
  };
  const methods = {
    getItem: (key) => saved[key] ?? null,
    setItem: (key, text) => Object.assign(saved, { [key]: text }),
    removeItem: (key) => delete saved[key],
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(saved, methods));
  vi.stubGlobal("location", { reload: vi.fn() });
  vi.stubGlobal("fetch", async (url, init) => {
    const [name] = url.split("/").at(-1).split("?");
    calls.push(name);
    const handle = server.all ?? server[name] ?? (() => answer({}));
    const response = await handle(init?.body && JSON.parse(init.body));
    // Read here, since a real body arrives in its own time and not in the fake timers'.
    const body = await response.json();
    return {
      ok: response.ok,
      status: response.status,
      headers: response.headers,
      json: async () => body,
    };
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A signed-in page with a guess, a setting and a practice game that it could not send. */
async function pageWithWork() {
  const page = await openPage();
  await page.confirmOwner();
  page.changeSettings({ hard: false });
  await pass(0);
  server.all = unreachable;
  page.queuePractice(game("practice-1"));
  page.changeSettings({ theme: "dark" });
  page.queueGuess("daily", GUESS);
  await pass(0);
  calls = [];
  return page;
}

const ALL_WORK = ["game.guess", "player.saveSettings", "game.uploadPractice"];
const unsentKeys = () => Object.keys(saved).filter((key) => /unsent|queue/.test(key));

test("work outlives the page, and leaves once from the next, the guess first", async () => {
  await pageWithWork();
  server.all = undefined;
  await openPage();
  await pass(60);
  expect([sent(), unsentKeys()]).toEqual([ALL_WORK, []]);
});

test("a card that is rated twice with no connection sends its first rating, from a later page", async () => {
  const card = { language: "en", word: "tiger", reps: 2 };
  const page = await openPage();
  server.all = unreachable;
  page.queueRating({ ...card, rating: "good" });
  page.queueRating({ ...card, rating: "again" });
  await pass(0);
  server.all = undefined;
  server["wordbook.rate"] = vi.fn(() => answer({ due: "2027-01-05T00:00:00.000Z" }));
  const later = await openPage();
  await pass(60);
  expect(server["wordbook.rate"].mock.calls).toEqual([[{ ...card, rating: "good" }]]);
  expect(later.unsentRatings.get()).toBeUndefined();
});

test("a server that is away is asked once a round, ever less often, and at once when the network returns", async () => {
  const page = await pageWithWork();
  await pass(60);
  expect(calls.length).toBeGreaterThan(3);
  expect(calls.length).toBeLessThan(8);
  server.all = undefined;
  calls = [];
  page.goOnline();
  await pass(0);
  expect(sent()).toEqual(ALL_WORK);
});

test("a call that hangs counts as away within seconds, and is sent again", async () => {
  const page = await openPage();
  const holdUp = () => page.outbox.holdUpOf(page.guessId("daily", GUESS));
  server.all = hang;
  page.queueGuess("daily", GUESS);
  await pass(2);
  expect(holdUp()).toBeUndefined();
  await pass(1);
  expect(holdUp()).toBe("away");
  server.all = undefined;
  await pass(7);
  expect([sent(), holdUp(), unsentKeys()]).toEqual([["game.guess", "game.guess"], undefined, []]);
});

test.each(["INTERNAL_SERVER_ERROR", "TOO_MANY_REQUESTS"])(
  "a guess that meets %s waits for a busy server, not for a connection",
  async (code) => {
    const page = await openPage();
    server["game.guess"] = () => refusal(code);
    page.queueGuess("daily", GUESS);
    await pass(0);
    expect(page.outbox.holdUpOf(page.guessId("daily", GUESS))).toBe("busy");
  },
);

test.each([
  ["INTERNAL_SERVER_ERROR", ["bad"]],
  ["TOO_MANY_REQUESTS", ["bad"]],
  ["BAD_REQUEST", undefined],
])("a game that meets %s holds up no other, and leaves %j waiting", async (code, waiting) => {
  const page = await openPage();
  server["game.uploadPractice"] = ({ id }) => (id === "bad" ? refusal(code) : answer({}));
  page.practiceQueue.set([game("bad"), null, game("good")]);
  await pass(0);
  expect(page.practiceQueue.get()?.map(({ id }) => id)).toEqual(waiting);
});

test("practice for which the server has no room is kept, with a notice, until it has", async () => {
  const page = await openPage();
  const tried = new Set();
  server["game.uploadPractice"] = ({ id }) =>
    tried.add(id) && refusal("TOO_MANY_REQUESTS", "guest-storage-full");
  page.practiceQueue.set([game("first"), game("second")]);
  await pass(60);
  expect([...tried]).toEqual(["first"]);
  expect(page.practiceQueue.get()).toHaveLength(2);
  expect(page.noRoom.get()).toEqual({ isForGuests: true });
  server["game.uploadPractice"] = undefined;
  await pass(20);
  expect([unsentKeys(), page.noRoom.get()]).toEqual([[], undefined]);
});

test("a stranger becomes a guest before an upload, whose answer might be lost", async () => {
  server["account.me"] = nobody;
  (await openPage()).queuePractice(game("practice-1"));
  await pass(0);
  expect(sent()).toEqual(["player.saveSettings", "game.uploadPractice"]);
});

test("a refusal waits for its board, which gets it once", async () => {
  server["game.guess"] = () => refusal("BAD_REQUEST", "unknown-word");
  (await openPage()).queueGuess("daily", GUESS);
  await pass(0);
  const [page, take] = [await openPage(), vi.fn()];
  for (const _ of ["once", "twice"]) page.takeRefusals("daily", take);
  expect(take.mock.calls).toEqual([
    [{ ...GUESS, failure: { code: "BAD_REQUEST", reason: "unknown-word" } }],
  ]);
  expect([sent(), Object.keys(saved)]).toEqual([["game.guess"], []]);
});

test("work that finds its account signed out waits for that account, and for no other", async () => {
  const page = await pageWithWork();
  const scored = server["game.guess"];
  server = {
    ...server,
    all: undefined,
    "account.me": nobody,
    "game.guess": () => refusal("NOT_FOUND"),
  };
  page.goOnline();
  await pass(0);
  expect(page.departure.get()).toEqual({ isRemote: true, isWorkKept: true });
  expect(Object.keys(saved).every((key) => key.includes(".left."))).toBe(true);

  server = { ...server, "account.me": signedIn("ben"), "game.guess": scored };
  calls = [];
  const bens = await openPage();
  await bens.confirmOwner();
  await pass(60);
  expect(sent()).toEqual([]);

  server["account.me"] = signedIn("aki");
  await bens.confirmOwner().catch(() => {});
  const akis = await openPage();
  await akis.confirmOwner();
  await pass(0);
  expect([sent(), unsentKeys()]).toEqual([ALL_WORK, []]);
  expect(akis.chosenSettings.get()).toEqual({ hard: false, theme: "dark" });
});

test("after a sign-out with no connection, no call is made before the session has ended", async () => {
  const page = await pageWithWork();
  await page.forgetPlayer({ account: "aki", cause: "here" });
  expect(location.reload).not.toHaveBeenCalled();

  const next = await openPage();
  next.queuePractice(game("a guest's"));
  await pass(5);
  expect(new Set(calls)).toEqual(new Set(["sign-out"]));
  server = { ...server, all: undefined, "account.me": nobody };
  calls = [];
  next.goOnline();
  await pass(0);
  expect(sent()).toEqual(["sign-out", "player.saveSettings", "game.uploadPractice"]);
  expect(unsentKeys()).toEqual(["itsumoji.v1.left.unsent.aki"]);
});
