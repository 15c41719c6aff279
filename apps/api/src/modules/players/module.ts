import type { Module } from "../../platform/module";

export const playersModule: Module = {};
