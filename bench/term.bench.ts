// Plays a school's term on the embedded database, checks each class's progress and gradebook against
// a tally of what was played, and times them. Usage: pnpm bench term [WORDS_A_WEEK] [SEED]
import { deepStrictEqual } from "node:assert";
import { playTerm } from "../apps/api/src/testing/term";
import { withServer } from "./timed-server";

const TARGET_MS = 1000;
const [words = 5, seed = 1] = process.argv.slice(2).map(Number);

async function timed<T>(call: () => Promise<T>, expected: T): Promise<[number, number]> {
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  const result = await call();
  const ms = Math.round(performance.now() - start);
  const { user, system } = process.cpuUsage(cpuBefore);
  deepStrictEqual(result, expected);
  return [ms, Math.round((user + system) / 1000)];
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
      const [progress, progressCpu] = await timed(() => term.progress(groupId), words);
      const [gradebook, gradebookCpu] = await timed(() => term.gradebook(groupId), grades);
      times.push({ progress, progressCpu, gradebook, gradebookCpu });
    }
    console.log("Milliseconds for each class, by the clock and of CPU:");
    console.table(times);
    const slowest = Math.max(...times.flatMap((it) => [it.progress, it.gradebook]));
    console.log(`All agree with the tally. Slowest: ${slowest} ms. Target: under ${TARGET_MS} ms.`);
    if (slowest >= TARGET_MS) process.exitCode = 1;
  },
  "embedded",
);
