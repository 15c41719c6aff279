import { describe, expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { signInWithGitHub } from "../../testing/github";
import { listOf, play } from "../../testing/lists";
import { blockWord } from "../lists";
import { SECTIONS } from "./export/everything";

const site = await testSite({
  env: { GITHUB_CLIENT_ID: "our-id", GITHUB_CLIENT_SECRET: "our-secret" },
});
const list = await listOf(site.platform, { answers: ["crane"] });

const played = async (browser) => (await browser.api.stats.get.query({ list })).played;
const download = async (browser, file) =>
  Buffer.from(await (await browser.fetch(`/api/account/${file}`)).arrayBuffer()).toString();
const erase = ({ post, password }) => post("/api/auth/delete-user", { password });

async function guestWhoWon() {
  const guest = site.visitor();
  await play(guest, list, ["crane"]);
  return guest;
}

describe("a guest's games", () => {
  test("follow a client that sends only its cookies, on sign-up and on sign-in", async () => {
    const account = { name: "Aki", email: "plain@example.org", password: "a good password" };
    for (const [path, total] of [
      ["sign-up", 1],
      ["sign-in", 2],
    ]) {
      site.clock.advance({ days: 1 });
      const guest = await guestWhoWon();
      const response = await fetch(`${site.url}/api/auth/${path}/email`, {
        method: "POST",
        headers: { "content-type": "application/json", cookie: guest.cookieHeader() },
        body: JSON.stringify(account),
      });
      const session = response.headers.getSetCookie().find((cookie) => cookie.includes("session"));
      expect(await played(site.visitor(new Map([session.split(";")[0].split("=")])))).toBe(total);
      // The guest's old cookie opens nothing, so a shared computer keeps no way back in.
      expect(await played(guest)).toBe(0);
    }
  });

  test("stay with the guest when the password is wrong", async () => {
    const [aki, guest] = [await site.account(), await guestWhoWon()];
    await guest.post("/api/auth/sign-in/email", { email: aki.email, password: "a wrong guess" });
    expect([await played(guest), await played(aki)]).toEqual([1, 0]);
  });

  test("follow a sign-in with GitHub, whose token is not kept", async () => {
    const back = await signInWithGitHub(site, await guestWhoWon(), { callbackURL: "/stats" });
    expect(back.headers.get("location")).toBe("/stats");
    const user = await site.db.user.findUnique({
      where: { email: "octo@example.org" },
      include: { accounts: true, player: { include: { games: true } } },
    });
    expect(user).toMatchObject({
      accounts: [{ providerId: "github", accessToken: null }],
      player: { name: "あ".repeat(40), games: [{ status: "won" }] },
    });
  });
});

/** Every foreign key: `child` refers to `parent`. */
const keys = await site.db.$queryRaw`
  SELECT child.relname::text AS child, parent.relname::text AS parent, confdeltype::text AS "onDelete"
  FROM pg_constraint
  JOIN pg_class child ON child.oid = conrelid JOIN pg_class parent ON parent.oid = confrelid
  WHERE contype = 'f'`;

/** Tables whose rows go with a user, through any number of cascades. */
const personal = new Set(["User"]);
for (const table of personal) {
  for (const { child, parent, onDelete } of keys)
    if (parent === table && onDelete === "c") personal.add(child);
}

describe("export", () => {
  test("has a section for every table that refers to a player", () => {
    const referring = keys.filter(({ parent }) => personal.has(parent)).map(({ child }) => child);
    expect(Object.keys(SECTIONS).sort()).toEqual([...new Set(["User", ...referring])].sort());
  });

  test("holds the player's own games, and no secret or unfinished game's answer", async () => {
    const aki = await site.account({ browser: await guestWhoWon() });
    await guestWhoWon();
    await play(aki, await listOf(site.platform, { answers: ["zebra"] }), ["slate"]);
    const [json, csv] = [await download(aki, "export.json"), await download(aki, "games.csv")];
    expect(JSON.parse(json)).toMatchObject({
      format: "itsumoji-export",
      version: 1,
      account: { email: aki.email },
      games: [
        { status: "won", guesses: ["crane"], answer: "crane" },
        { status: "playing", guesses: ["slate"], answer: null },
      ],
    });
    const where = { userId: aki.userId };
    const { token } = await site.db.session.findFirst({ where });
    const { password } = await site.db.account.findFirst({ where });
    for (const secret of ["zebra", token, password]) expect(json + csv).not.toContain(secret);
    expect((await site.visitor().fetch("/api/account/export.json")).status).toBe(401);
  });

  test("leaves out a board that was only opened, and a withdrawn answer", async () => {
    const guest = await site.guest();
    const listId = await listOf(site.platform, { answers: ["zebra", "cynic"], maxGuesses: 1 });
    await play(guest, list, []);
    const { word } = (await play(guest, listId, ["slate"])).answer;
    await site.db.$transaction((tx) => blockWord(tx, site.clock.now(), { listId, word }));
    const [json, csv] = [await download(guest, "export.json"), await download(guest, "games.csv")];
    expect(JSON.parse(json).games).toMatchObject([{ list: listId, status: "void", answer: null }]);
    expect(json).toBe(JSON.stringify(JSON.parse(json), null, 2));
    expect(csv.trim().split("\r\n")).toHaveLength(2);
    expect(json + csv).not.toContain(word);
    expect((await guest.api.stats.month.query({ list: listId })).games).toMatchObject([
      { status: "void" },
    ]);
  });

  test("holds more games than a query may have parameters", async () => {
    const guest = await site.guest();
    const long = await listOf(site.platform, { answers: ["zebra"] });
    await site.db.$executeRaw`
      WITH past AS (
        INSERT INTO "Puzzle" ("listId", day, number, version, answer, round)
        SELECT ${long}, (date '2000-01-01' - n)::text, n, 1, 'zebra', 1 FROM generate_series(1, 34000) n
        RETURNING day)
      INSERT INTO "Game" (id, "playerId", kind, "listId", version, day, answer, hard, hints, guesses, turns)
      SELECT day, ${guest.playerId}, 'daily', ${long}, 1, day, 'zebra', false, false, '{crane}', 1 FROM past`;
    const { games } = JSON.parse(await download(guest, "export.json"));
    expect(games).toHaveLength(34_000);
    expect(games.at(-1)).toMatchObject({ day: "1999-12-31", number: 1, listName: "Test words" });
  });

  test("of games opens in a spreadsheet, where a list's name stays text", async () => {
    const guest = site.visitor();
    const kana = await listOf(site.platform, { language: "ja", answers: ["しゅくだい"] });
    await site.db.list.update({ where: { id: kana }, data: { name: '=SUM(1,2)&"x"' } });
    await play(guest, kana, ["ありがとう", "しゅくだい"]);
    const [header, row, end] = (await download(guest, "games.csv")).split("\r\n");
    expect(header).toMatch(/^\ufeffid,kind,list,listName,/);
    expect(row).toContain(`,"'=SUM(1,2)&""x""",`);
    expect(row).toContain(",won,2,ありがとう しゅくだい,しゅくだい,");
    expect(end).toBe("");
  });
});

describe("deletion", () => {
  async function tablesHolding(text) {
    const tables = await site.db.$queryRaw`
      SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'RateLimit'`;
    const found = [];
    for (const { tablename } of tables) {
      const query = `SELECT 1 FROM "${tablename}" t WHERE strpos(t::text, $1) > 0`;
      if ((await site.db.$queryRawUnsafe(query, text)).length > 0) found.push(tablename);
    }
    return found;
  }

  test("reaches every table: each column that names a person cascades or is cleared", async () => {
    const blocking = keys.filter(
      ({ parent, onDelete }) => personal.has(parent) && !"cn".includes(onDelete),
    );
    expect(blocking).toEqual([]);
    const loose = await site.db.$queryRaw`
      SELECT relname::text, attname::text FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
      WHERE relkind = 'r' AND attname ~* '(player|user|owner|author|actor|maker)Id$'
        AND relnamespace = 'public'::regnamespace
        AND NOT EXISTS (
          SELECT FROM pg_constraint WHERE contype = 'f' AND conrelid = attrelid AND attnum = ANY (conkey))`;
    expect(loose).toEqual([]);
  });

  test("needs the password, leaves no trace, and spares other players", async () => {
    const other = await guestWhoWon();
    const aki = await site.account({ name: "Rare Name", browser: await guestWhoWon() });
    const classList = await listOf(site.platform, {
      answers: ["crane"],
      visibility: "private",
      ownerId: aki.playerId,
    });
    await aki.fetch("/api/auth/passkey/generate-register-options");
    expect(await tablesHolding(aki.userId)).toContain("Verification");

    expect((await erase({ ...aki, password: "a wrong guess" })).status).toBe(400);
    expect(await played(aki)).toBe(1);
    expect((await erase(aki)).status).toBe(200);
    for (const trace of [aki.userId, aki.playerId, aki.email, "Rare Name", classList]) {
      expect(await tablesHolding(trace)).toEqual([]);
    }
    expect(await played(other)).toBe(1);
  });

  test("of a guest needs no password, and is no way round an account's", async () => {
    const guest = await guestWhoWon();
    const { playerId } = await guest.api.account.me.query();
    await guest.api.account.eraseGuest.mutate();
    expect(await tablesHolding(playerId)).toEqual([]);
    const aki = await site.account();
    expect(await refusalOf(aki.api.account.eraseGuest.mutate())).toMatchObject({
      reason: "not-a-guest",
    });
  });

  test("spares the last admin, even when two leave at once", async () => {
    const replies = await Promise.all([await site.admin(), await site.admin()].map(erase));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await site.db.user.count({ where: { role: "admin" } })).toBe(1);
  });
});
