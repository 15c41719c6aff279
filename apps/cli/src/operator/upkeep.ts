import { constants } from "node:os";
import { backUpSite, type Counts, grantAdminOnSite, restoreSite } from "@itsumoji/api/operator";
import { InputError } from "../input-error";
import { configFrom, type Flags } from "./settings";

function summary(counts: Counts): string {
  const count = (table: string, noun: string) =>
    `${(counts[table] ?? 0).toLocaleString("en")} ${noun}${counts[table] === 1 ? "" : "s"}`;
  return `${count("Player", "player")}, ${count("Game", "game")} and ${count("List", "list")}`;
}

export async function backUp(file: string, flags: Flags): Promise<void> {
  // An exit removes the unfinished copies, where death by a signal would leave them.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  console.log(`Backed up ${summary(await backUpSite(configFrom(flags), file))} to ${file}`);
}

export async function restore(file: string, flags: Flags): Promise<void> {
  console.log(`Restored ${summary(await restoreSite(configFrom(flags), file))} from ${file}`);
}

export async function grant(email: string, flags: Flags): Promise<void> {
  const outcome = await grantAdminOnSite(configFrom(flags), email);
  if (outcome.status === "no-account") {
    throw new InputError(`No account has the address ${email}. Sign up at /account first.`);
  }
  if (outcome.status === "unverified") {
    throw new InputError(`${email} is not confirmed yet. Open the link in its mail first.`);
  }
  // The name is the account holder's text, so it is kept from steering the terminal.
  const name = outcome.name.replace(/\p{C}/gu, "\ufffd");
  const joined = outcome.createdAt.slice(0, 16).replace("T", " ");
  const verb = outcome.status === "already" ? "is already" : "is now";
  console.log(`${email} ("${name}", signed up ${joined} UTC) ${verb} an admin.`);
}
