// Walks the router, so a new procedure is covered with no more work. CALLS=200 digs deeper.
import { expect, test } from "vitest";
import { Prisma } from "./generated/client";
import { proceduresOf } from "./platform/http/trpc-routes";
import { appRouter } from "./router";
import { testSite } from "./testing";
import { validInputs, wrongInputs } from "./testing/inputs";
import { likelyValues } from "./testing/likely";
import { MISSES, populate } from "./testing/populate";

const CALLS = Number(process.env.CALLS ?? 4);

const site = await testSite();
const made = await populate(site);
const { owner, guest } = made;
const session = await site.db.session.findFirstOrThrow({ where: { userId: owner.userId } });
const likely = likelyValues(made, session.id);
const seenFromOutside = { ...likely, list: ["ja", made.privateList] };

// Those that take things away come last, so that the others have something to work on.
const takesAway = ({ path }) =>
  Number(/delete|leave|retire|revoke|erase|signOut|remove/i.test(path));
const procedures = proceduresOf(appRouter).sort((a, b) => takesAway(a) - takesAway(b));

async function call(browser, { path, type, limit }, input) {
  // A new window, as a call that the rate limit stops would show nothing.
  if (limit.calls < CALLS * 4 + 10) await site.db.rateLimit.deleteMany();
  const query = input === undefined ? "" : `?input=${encodeURIComponent(JSON.stringify(input))}`;
  const response = await (type === "query"
    ? browser.fetch(`/api/trpc/${path}${query}`)
    : browser.post(`/api/trpc/${path}`, input));
  const text = await response.text();
  return {
    status: response.status,
    text,
    summary: `${path}(${JSON.stringify(input)?.slice(0, 300)})`,
  };
}

async function allRows() {
  const tables = Object.keys(Prisma.ModelName).filter(
    (name) => name !== "RateLimit" && name !== "AddressUsage",
  );
  const sql = tables.map((name) => `SELECT '${name}' || t::text AS row FROM "${name}" t`);
  // Word lists are large, and their first bytes say enough.
  return (
    (
      await site.db.$queryRawUnsafe(
        `SELECT left(row, 2000) AS row FROM (${sql.join(" UNION ALL ")}) rows`,
      )
    )
      // Whoever first plays a date's four boards has them drawn.
      .map(({ row }) => row.replace(/^(Puzzle\(.*?),"?\{.*/, "$1"))
  );
}

test("every procedure says who may call it and how often, and gets valid input here", () => {
  for (const { path, access, limit, inputs } of procedures) {
    expect(limit.calls, path).toBeGreaterThan(0);
    expect(access === "admin", path).toBe(path.startsWith("admin."));
    expect(inputs.length, path).toBeLessThan(2);
    expect(validInputs(inputs[0], likely, 1), `${path} needs a value in "likely"`).toHaveLength(1);
  }
});

test(
  "outsiders who hold a player's ids see nothing of theirs, and change nothing",
  async () => {
    const puzzles = await site.db.puzzle.findMany({
      where: { listId: "ja", day: { gte: "2030-01-16" } },
    });
    const secrets = [
      ...[
        owner.email,
        owner.userId,
        owner.playerId,
        guest.playerId,
        session.token,
        site.platform.config.secret,
      ],
      ...["Hanako", "Class 3-B", "Yamada-sensei", "Taro-kun", "koala", made.inviteCode],
      ...[made.challengeWord, MISSES[1], ...puzzles.map(({ answer }) => answer)],
    ];
    const before = await allRows();
    const outsiders = {
      stranger: site.visitor,
      guest: await site.guest(),
      account: await site.account(),
    };

    const faults = [];
    for (const procedure of procedures) {
      const forAdmins = procedure.access === "admin";
      for (const input of validInputs(
        procedure.inputs[0],
        seenFromOutside,
        forAdmins ? 1 : CALLS,
      )) {
        for (const [who, browser] of Object.entries(outsiders)) {
          const { status, text, summary } = await call(
            who === "stranger" ? browser() : browser,
            procedure,
            input,
          );
          const barred = forAdmins || (procedure.access === "account" && who !== "account");
          if (status >= 500 || (barred && status !== 401 && status !== 403))
            faults.push(`${summary} gave a ${who} ${status}`);
          for (const secret of secrets)
            if (text.includes(secret)) faults.push(`${summary} showed a ${who} ${secret}`);
        }
      }
    }
    expect(faults).toEqual([]);

    const after = await allRows();
    expect(before.filter((row) => !after.includes(row))).toEqual([]);
    const theirs = [owner.playerId, owner.userId, made.groupId, made.privateList, ...likely.gameId];
    // An outsider's own settings and reviews may name any list, which opens nothing to them.
    const added = after
      .filter((row) => !before.includes(row) && !row.startsWith("OutsideReview("))
      .map((row) => row.replace(/^(Player\(.*)""list"": ""[\w-]+""/, "$1"));
    expect(added.filter((row) => theirs.some((id) => row.includes(id)))).toEqual([]);
  },
  60_000 * CALLS,
);

test("the same calls do show those things to their owner", async () => {
  let shown = "";
  for (const procedure of procedures.filter(
    ({ type, access }) => type === "query" && access !== "admin",
  )) {
    for (const input of validInputs(procedure.inputs[0], seenFromOutside, 3)) {
      shown += (await call(owner, procedure, input)).text;
    }
  }
  for (const secret of [owner.email, "Taro-kun", made.inviteCode, made.challengeWord, MISSES[1]]) {
    expect(shown).toContain(secret);
  }
});

test(
  "no wrong input from an owner and admin causes a server error",
  async () => {
    const faults = [];
    for (const procedure of procedures) {
      const [schema] = procedure.inputs;
      for (const input of [
        ...wrongInputs(schema, likely, CALLS),
        ...validInputs(schema, likely, CALLS / 2),
      ]) {
        const { status, text, summary } = await call(owner, procedure, input);
        if (
          status >= 500 ||
          /\bSELECT\b|prisma|node_modules| at .*:\d+:\d+/i.test(status === 200 ? "" : text)
        ) {
          faults.push(
            `${summary} gave ${status}: ${site.logs.findLast((line) => line.includes('"err"'))?.slice(0, 600)}`,
          );
        }
      }
    }
    expect(faults).toEqual([]);
  },
  60_000 * CALLS,
);
