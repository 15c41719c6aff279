import type { Module } from "../../platform/module";
import { ownTextsOf } from "./pages";

export const siteModule: Module = { start: ownTextsOf };
