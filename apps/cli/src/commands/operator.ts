import type { Command } from "commander";

export function operatorCommands(_program: Command): void {}
