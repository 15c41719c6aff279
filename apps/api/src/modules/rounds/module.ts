import type { Module } from "../../platform/module";
import { closeOverdueGames, deadlineJob } from "./clock";
import { resultsDownload } from "./results-csv";

export const roundsModule: Module = {
  downloads: [resultsDownload],
  jobs: [deadlineJob, { name: "close-overdue-games", everySeconds: 60, run: closeOverdueGames }],
};
