import { createInterface } from "node:readline";
import { InputError } from "../input-error";

const MAX_LINE = 200;

/**
 * Hands each line that is typed or piped to `respond`, until it returns "done" or input ends.
 * A mistake is reported, and the next line is read.
 */
export async function converse(
  prompt: () => string,
  respond: (line: string) => Promise<"done" | undefined>,
): Promise<void> {
  const { stdin: input, stderr } = process;
  const lines = createInterface({ input, output: input.isTTY ? stderr : undefined });
  // A terminal in raw mode sends no signal, so Ctrl-C is passed on to a search that awaits one.
  lines.on("SIGINT", () => process.emit("SIGINT") || lines.close());
  let open = true;
  lines.once("close", () => {
    open = false;
  });
  const ask = () => {
    lines.setPrompt(prompt());
    if (open) lines.prompt();
  };
  ask();
  for await (const line of lines) {
    try {
      if (line.length > MAX_LINE) throw new InputError(`that is over ${MAX_LINE} characters`);
      if (line.trim() !== "" && (await respond(line.trim())) === "done") break;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`error: ${error.message}`);
    }
    ask();
  }
  lines.close();
  input.destroy();
}
