import type { Module } from "../../platform/module";
import { forgetRareGuesses } from "./sql";

export const feedbackModule: Module = {
  jobs: [{ name: "forget-rare-guesses", everySeconds: 3600, run: forgetRareGuesses }],
};
