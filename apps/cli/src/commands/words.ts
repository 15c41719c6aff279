import type { Command } from "commander";

export function wordsCommands(_program: Command): void {}
