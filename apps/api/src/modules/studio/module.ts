import type { Module } from "../../platform/module";

export const studioModule: Module = {};
