import type { Module } from "../../platform/module";
import { closeOverdueGames, deadlineJob, openingJob } from "./clock";
import { gradebookDownload } from "./gradebook";
import { resultsDownload } from "./results-csv";

export const roundsModule: Module = {
  downloads: [resultsDownload, gradebookDownload],
  jobs: [
    deadlineJob,
    openingJob,
    { name: "close-overdue-games", everySeconds: 60, run: closeOverdueGames },
  ],
};
