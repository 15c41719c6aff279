import type { Module } from "../../platform/module";

export const accountsModule: Module = {};
