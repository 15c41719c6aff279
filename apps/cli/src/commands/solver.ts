import type { Command } from "commander";

export function solverCommands(_program: Command): void {}
