// Plays a school's term on the embedded database, checks each class's progress and gradebook against
// a tally of what was played, and times them. Usage: pnpm bench term [WORDS_A_WEEK] [SEED]
import { deepStrictEqual } from "node:assert";
import { playTerm } from "../apps/api/src/testing/term";
import { withServer } from "./timed-server";

const TARGET_MS = 1000;
const [words = 8, seed = 1] = process.argv.slice(2).map(Number);

async function timed<T>(call: () => Promise<T>, expected: T): Promise<number> {
  const start = performance.now();
  const result = await call();
  const ms = Math.round(performance.now() - start);
  deepStrictEqual(result, expected);
  return ms;
}

let now = new Date("2026-04-06T09:00:00Z");
const wait = (hours: number) => {
  now = new Date(now.getTime() + hours * 3_600_000);
};

await withServer(
  { now: () => now },
  async (platform) => {
    const size = { classes: 5, pupils: 35, weeks: 14, words };
    const term = await playTerm({ platform, origin: platform.origin, wait }, size, seed);
    const [games, rounds] = [await platform.db.game.count(), await platform.db.round.count()];
    console.log(
      `${games} games in ${rounds} rounds and the dailies, over ${size.weeks * words} words.`,
    );

    const times = [];
    for (const { groupId, words, grades } of term.tallies) {
      times.push({
        "progress ms": await timed(() => term.progress(groupId), words),
        "gradebook ms": await timed(() => term.gradebook(groupId), grades),
      });
    }
    console.table(times);
    const slowest = Math.max(...times.flatMap(Object.values));
    console.log(`All agree with the tally. Slowest: ${slowest} ms. Target: under ${TARGET_MS} ms.`);
    if (slowest >= TARGET_MS) process.exitCode = 1;
  },
  "embedded",
);
