import type { Module } from "../../platform/module";

export const coachModule: Module = {};
