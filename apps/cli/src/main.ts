import { CommanderError } from "commander";
import { InputError } from "./input-error";
import { createProgram } from "./program";

const BAD_INPUT = 2;

// A reader such as `head` may close the pipe early. That is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = error instanceof InputError ? BAD_INPUT : 1;
  }
}
