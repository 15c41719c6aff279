import type { Module } from "../../platform/module";

export const challengesModule: Module = {};
