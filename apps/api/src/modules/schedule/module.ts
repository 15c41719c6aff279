import type { Module } from "../../platform/module";
import { ensureSchedules } from "./puzzles";

export const scheduleModule: Module = {
  start: ensureSchedules,
  jobs: [{ name: "draw-puzzles", everySeconds: 900, run: ensureSchedules }],
};
