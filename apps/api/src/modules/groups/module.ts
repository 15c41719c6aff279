import type { Module } from "../../platform/module";

export const groupsModule: Module = {};
