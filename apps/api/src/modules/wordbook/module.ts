import type { Module } from "../../platform/module";

export const wordbookModule: Module = {};
