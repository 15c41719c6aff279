import type { Module } from "../../platform/module";
import { installBuiltInLists } from "./releases/install";

export const studioModule: Module = { start: installBuiltInLists };
