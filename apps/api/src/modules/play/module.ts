import type { Module } from "../../platform/module";

export const playModule: Module = {};
