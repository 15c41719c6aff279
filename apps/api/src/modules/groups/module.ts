import type { Module } from "../../platform/module";
import { resultsDownload } from "./results-csv";

export const groupsModule: Module = { downloads: [resultsDownload] };
