// The entry of the work pool's threads. Tasks take and return plain data, and cannot reach the site's database.

import { constants, getPriority, setPriority } from "node:os";
import { isMainThread } from "node:worker_threads";
import { writeXlsx } from "@itsumoji/words/reader";
import { listsTasks } from "./modules/lists/tasks";
import { operationsTasks } from "./operations/tasks";

// Guesses come first when the cores are busy. Only Linux keeps a priority for each thread.
if (!isMainThread && process.platform === "linux") {
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}

const tasks = { ...operationsTasks, ...listsTasks, writeXlsx };

type Table = typeof tasks;

declare module "./platform/pool" {
  interface Tasks extends Table {}
}

export default function runTask({ name, args }: { name: keyof Table; args: never[] }): unknown {
  const task: (...args: never[]) => unknown = tasks[name];
  return task(...args);
}
