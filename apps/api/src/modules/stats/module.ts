import type { Module } from "../../platform/module";

export const statsModule: Module = {};
