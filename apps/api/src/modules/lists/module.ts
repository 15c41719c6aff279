import type { Module } from "../../platform/module";

export const listsModule: Module = {};
