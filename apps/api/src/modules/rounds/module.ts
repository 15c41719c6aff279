import type { Module } from "../../platform/module";
import { keepClocks } from "./clock";

export const roundsModule: Module = {
  jobs: [{ name: "keep the clocks of rounds", everySeconds: 60, run: keepClocks }],
};
