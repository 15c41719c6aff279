// Tells one site's backups from another's, so that a mistyped name or an emptied database cannot
// replace a good file.
import { createHash } from "node:crypto";
import type { ClientBase } from "pg";
import { OperatorError } from "../platform/operator-error";
import { readBackupFile, type Section } from "./backup-file";

/** From the generated secret or, where the operator has set one, the time of the first list. */
function markOf(secret: string | undefined, listTimes: string[]): string {
  const fact = secret ?? listTimes.sort()[0] ?? "";
  return createHash("sha256").update(`site ${fact}`).digest("hex").slice(0, 16);
}

export async function markOfDatabase(client: ClientBase): Promise<string> {
  const { rows } = await client.query(
    `SELECT (SELECT value FROM "SiteValue" WHERE name = 'secret') AS secret,
       (SELECT min("createdAt")::text FROM "List") AS first`,
  );
  return markOf(rows[0].secret ?? undefined, [rows[0].first ?? ""]);
}

/** A file from before release 1.2 has no mark in its first line, and is read through. */
async function markOfFile(path: string): Promise<string> {
  let section: Section | undefined;
  let secret: string | undefined;
  const listTimes: string[] = [];
  for await (const value of readBackupFile(path)) {
    if (Array.isArray(value)) {
      const cell = (column: string) => value[section?.columns.indexOf(column) ?? -1] ?? "";
      if (section?.table === "List") listTimes.push(cell("createdAt"));
      if (section?.table === "SiteValue" && cell("name") === "secret") secret = cell("value");
    } else if ("table" in value) section = value;
    else if (value.site) return value.site;
  }
  return markOf(secret, listTimes);
}

export async function requireSameSite(path: string, site: string): Promise<void> {
  const refusal = (why: string) =>
    new OperatorError(`${path} was not replaced. ${why} Name another file.`);
  const found = await markOfFile(path).catch((error) => {
    throw error instanceof OperatorError ? refusal(error.message) : error;
  });
  if (found !== site) throw refusal("It is a backup of another site.");
}
