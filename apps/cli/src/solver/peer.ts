import { execFile } from "node:child_process";
import { accessSync, constants, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { InputError } from "../input-error";
import type { BenchOptions } from "./bench-config";
import { withFile } from "./files";
import type { Lists } from "./lists";

/** With no opener, the peer's quick search for one: ten guesses in each position, and no proof. */
const FIND_OPENER = "-n10";

/** Checks that Alex Selby's solver can do the same work, and gives a function that times it. */
export function preparePeer(path: string, lists: Lists, options: BenchOptions) {
  withFile("run", path, () => accessSync(path, constants.X_OK));
  if (options.strategy !== "optimal") throw new InputError("--peer needs --strategy optimal");
  if (lists.weights) throw new InputError("the peer takes no weights");
  if (lists.language?.id !== "en" || lists.answers[0]?.length !== 5) {
    throw new InputError("the peer plays only five-letter words in a to z");
  }

  return async (start: string | undefined, signal: AbortSignal) => {
    const folder = mkdtempSync(join(tmpdir(), "itsumoji-peer-"));
    const write = (name: string, words: readonly string[]) => {
      writeFileSync(join(folder, name), `${[...new Set(words)].join("\n")}\n`);
      return name;
    };
    try {
      const args = [
        ...["-a", write("guesses.txt", [...lists.guesses, ...lists.answers])],
        ...["-h", write("answers.txt", lists.answers)],
        `-g${lists.maxGuesses}`,
        ...(options.hard ? ["-H"] : []),
        ...(start ? ["-w", start] : [FIND_OPENER]),
      ];
      const began = performance.now();
      const { stdout } = await promisify(execFile)(resolve(path), args, {
        cwd: folder,
        signal,
        maxBuffer: Infinity,
      });
      const seconds = (performance.now() - began) / 1000;
      const total = /Best first guess score = (\d+)/.exec(stdout)?.[1];
      if (!total) throw new Error("it printed no score");
      return { total: Number(total), seconds };
    } catch (error) {
      if (signal.aborted) return undefined;
      throw new InputError(`the peer ${path} failed: ${(error as Error).message.trim()}`);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  };
}
