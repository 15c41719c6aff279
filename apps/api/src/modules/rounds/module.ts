import type { Module } from "../../platform/module";
import { closeOverdueGames, deadlineJob } from "./clock";

export const roundsModule: Module = {
  jobs: [deadlineJob, { name: "close-overdue-games", everySeconds: 60, run: closeOverdueGames }],
};
