import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { listWords } from "@itsumoji/words";
import { expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../input-error";
import { json, run, scratchFolder } from "../testing/commands";
import { paceKeeper } from "./progress";

const { file, folder } = scratchFolder();
const { guesses, answers } = listWords("en");
const lines = (words) => `${words.join("\n")}\n`;
const LISTS = [
  ...["--guesses", file("guesses.txt", lines(guesses.filter((_, i) => i % 8 === 0)))],
  ...["--answers", file("answers.txt", lines(answers.filter((_, i) => i % 6 === 0)))],
];
const PROOF = ["bench", ...LISTS, "--openers", "all", "--threads", "1"];

test("a proof resumes after a kill, and its tree passes the check", async () => {
  const [checkpoint, tree] = [`${file("proof")}.json`, file("proof.tree")];
  const main = fileURLToPath(new URL("../main.ts", import.meta.url));
  const args = ["--import", "tsx", main, ...PROOF, "--checkpoint", checkpoint];
  const child = spawn(process.execPath, args);
  const exited = once(child, "exit");
  onTestFinished(() => child.kill("SIGKILL"));
  await vi.waitUntil(() => existsSync(checkpoint), { timeout: 20_000 });
  child.kill("SIGKILL");
  await exited;

  const proof = await json(...PROOF, "--checkpoint", checkpoint, "--tree", tree);
  const { start, total, worst, losses, nodes } = await json(...PROOF);
  expect(proof).toMatchObject({ start, total, proved: true });
  expect(await json("tree", "check", tree, ...LISTS)).toEqual({ start, total, worst, losses });
  expect((await json(...PROOF)).nodes).toBe(nodes);
  const again = await json(...PROOF, "--checkpoint", checkpoint);
  expect([again.total, again.proved, again.nodes < nodes / 4]).toEqual([total, true, true]);

  const saved = readFileSync(checkpoint, "utf8");
  await expect(run(...PROOF, "--hard", "--checkpoint", checkpoint)).rejects.toThrow(/other lists/);
  expect(readFileSync(checkpoint, "utf8")).toBe(saved);
});

test.each([
  [[...PROOF, "--start", answers[0]], /takes no --start/],
  [[...PROOF, "--strategy", "entropy"], /needs --strategy optimal/],
  [[...PROOF, "--checkpoint", file("notes.txt", "my notes")], /notes.txt is not a checkpoint/],
  [[...PROOF, "--checkpoint", file("other.json", '{"name":"x"}')], /checkpoint/],
  [[...PROOF, "--paths", LISTS[3]], /--paths would overwrite .*answers.txt, the file of --answers/],
  [[...PROOF, "--checkpoint", `${folder}/a`, "--report", `${folder}/./a`], /of --checkpoint/],
  [["tree", "check", file("escape.tree", "a\x1b[2J"), ...LISTS], /"a\\u001b\[2j" is not/],
  [["tree", "check", file("bad.tree", "\nzzzzz"), ...LISTS], /bad.tree, line 2: "zzzzz" is not/],
])("bad input is refused with its cause: %#", async (args, cause) => {
  const error = await run(...args).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(cause);
});

test.each(["tree", "paths", "report"])(
  "--%s replaces its own result, and nothing else",
  async (option) => {
    const bench = (path) => run("bench", ...LISTS, "--strategy", "entropy", `--${option}`, path);
    await bench(`${folder}/own.${option}`);
    await bench(`${folder}/own.${option}`);
    for (const text of ["crane\nslate\n", "word,meaning\ncat,猫\n", '{"name":"x"}', "my notes"]) {
      const theirs = file("theirs", text);
      await expect(bench(theirs)).rejects.toThrow(`theirs was not written by --${option}`);
      expect(readFileSync(theirs, "utf8")).toBe(text);
    }
  },
);

test("a refused run leaves no empty result", async () => {
  const tree = `${folder}/none.tree`;
  await expect(run("bench", ...LISTS, "--start", "zzzzz", "--tree", tree)).rejects.toThrow(/zzzzz/);
  expect(existsSync(tree)).toBe(false);
});

test("the time left follows the latest pace, and not the leap of resumed work", () => {
  const timeLeft = paceKeeper();
  expect([timeLeft(0, 0.01), timeLeft(100, 0.5), timeLeft(5100, 0.55)]).toEqual([
    "",
    "",
    "about 45 s left",
  ]);
  timeLeft(20_100, 0.56);
  expect(timeLeft(40_100, 0.57)).toBe("about 14 min left");
});
