import type { Module } from "../../platform/module";
import { forgetDecidedReports } from "./queue";

export const moderationModule: Module = {
  jobs: [{ name: "forget-decided-reports", everySeconds: 3600, run: forgetDecidedReports }],
};
