import { afterEach, expect, test, vi } from "vitest";
import { eachInTurn, inTurn } from "./turns";

afterEach(() => vi.useRealTimers());

function setUp() {
  vi.useFakeTimers();
  const platform = { config: { playersPerAddress: 100 } };
  return (id, hasLeft = () => false) => ({
    platform,
    visit: { hasLeft },
    findPlayerId: async () => id,
  });
}

const taking = (ms) => () => new Promise((resolve) => setTimeout(resolve, ms));

test("a player's guess does not wait for their own reads or files", async () => {
  const aki = setUp()("aki");
  for (const kind of ["query", "query", "file", "file"]) void inTurn(aki, kind, taking(5000));
  const [read, guess] = [vi.fn(), vi.fn()];
  void inTurn(aki, "query", read);
  void inTurn(aki, "mutation", guess);
  await vi.advanceTimersByTimeAsync(100);
  expect([read.mock.calls.length, guess.mock.calls.length]).toEqual([0, 1]);
});

test("a read whose page has gone is dropped, but a write is still made", async () => {
  const gone = setUp()("aki", () => true);
  await expect(inTurn(gone, "query", async () => "read")).rejects.toMatchObject({ reason: "busy" });
  expect(await inTurn(gone, "mutation", async () => "written")).toBe("written");
});

test.each([
  { others: "nobody else", least: 990, most: 1000 },
  // Half a second before the other calls, half a second free, and a tenth of the whole.
  { others: "another player", least: 190, most: 220 },
])("in ten seconds beside $others, a download gets its share", async ({ others, least, most }) => {
  const callerNamed = setUp();
  if (others !== "nobody else")
    setInterval(() => inTurn(callerNamed("ben"), "query", vi.fn()), 500);
  let pages = 0;
  async function* endless() {
    for (;;) yield await taking(10)();
  }
  void (async () => {
    for await (const _page of eachInTurn(callerNamed("aki"), endless())) pages++;
  })();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(pages).toBeGreaterThanOrEqual(least);
  expect(pages).toBeLessThanOrEqual(most);
});
