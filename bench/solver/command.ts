import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../apps/cli/bin/itsumoji.js", import.meta.url));
const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))`;

/** The median of several runs, by time. */
export function median<T>(work: () => T, times: number): { result: T; seconds: number } {
  const all = Array.from({ length: times }, () => {
    const began = performance.now();
    return { result: work(), seconds: (performance.now() - began) / 1000 };
  });
  return all.sort((a, b) => a.seconds - b.seconds)[times >> 1] as (typeof all)[number];
}

export function timeProgram(program: string, args: string[], times: number) {
  const { result, seconds } = median(
    () => spawnSync(program, args, { encoding: "utf8", maxBuffer: Infinity }),
    times,
  );
  if (result.status !== 0) throw result.error ?? new Error(result.stderr);
  return { ...result, seconds };
}

/** The built command's JSON, with the time and memory of its whole process. */
export function timeCommand(args: string[], times = 1) {
  const flags = ["--import", REPORT_USAGE, COMMAND, ...args, "--json"];
  const { stdout, stderr, seconds } = timeProgram(process.execPath, flags, times);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split("\n").at(-1) as string);
  const megabytes = Math.round(usage.maxRSS / 1024);
  const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return {
    ...JSON.parse(stdout),
    seconds,
    megabytes,
    cost: `${seconds.toFixed(2)} s (CPU ${cpu.toFixed(2)} s), ${megabytes} MB`,
  };
}
