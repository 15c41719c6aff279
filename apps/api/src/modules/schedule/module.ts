import type { Module } from "../../platform/module";

export const scheduleModule: Module = {};
