import type { Module } from "../../platform/module";
import { forgetRareGuesses } from "./refused-guesses";

export const feedbackModule: Module = {
  jobs: [{ name: "forget-rare-guesses", everySeconds: 3600, run: forgetRareGuesses }],
};
