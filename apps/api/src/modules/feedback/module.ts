import type { Module } from "../../platform/module";

export const feedbackModule: Module = {};
