import { type Command, Option } from "commander";
import { InputError } from "../input-error";

const dataOption = () => new Option("--data <dir>", "the data folder (default: DATA_DIR or .data)");

/** What the operator must put right, such as a setting or a file, counts as bad input. */
async function operate(work: () => Promise<void>): Promise<void> {
  const { OperatorError } = await import("@itsumoji/api/operator");
  await work().catch((error) => {
    throw error instanceof OperatorError ? new InputError(error.message) : error;
  });
}

export function operatorCommands(program: Command): void {
  program
    .command("serve")
    .description("run the game's web site")
    .option("--port <n>", "the port, or 0 for any free one (default: PORT or 3000)")
    .option("--host <h>", "the address to listen on (default: HOST or 127.0.0.1)")
    .addOption(dataOption())
    .option("--api-only", "serve the API without the pages")
    .addOption(new Option("--dev").hideHelp())
    .action((flags) => operate(async () => (await import("../operator/serve")).serve(flags)));

  const upkeep = () => import("../operator/upkeep");
  program
    .command("admin")
    .description("manage the site's admins")
    .command("grant <email>")
    .description("make an existing account an admin")
    .addOption(dataOption())
    .action((email, flags) => operate(async () => (await upkeep()).grant(email, flags)));
  program
    .command("backup <file>")
    .description("write the whole site to a file, even while it is serving")
    .addOption(dataOption())
    .action((file, flags) => operate(async () => (await upkeep()).backUp(file, flags)));
  program
    .command("restore <file>")
    .description("load a backup into a database that has no players, or is damaged")
    .addOption(dataOption())
    .action((file, flags) => operate(async () => (await upkeep()).restore(file, flags)));
}
