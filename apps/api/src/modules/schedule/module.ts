import type { Module } from "../../platform/module";
import { installBuiltInLists } from "./built-in-lists";
import { ensureSchedules } from "./puzzles";

export const scheduleModule: Module = {
  async start(platform) {
    await installBuiltInLists(platform);
    await ensureSchedules(platform);
  },
  jobs: [{ name: "draw-puzzles", everySeconds: 900, run: ensureSchedules }],
};
