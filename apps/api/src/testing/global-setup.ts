import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { TestProject } from "vitest/node";
import { runSql, startPostgres, withDatabase } from "./postgres";

declare module "vitest" {
  interface ProvidedContext {
    template: { kind: "pglite"; folder: string } | { kind: "postgres"; url: string };
  }
}

/** Prepares the migrated database that each test file copies. */
export default async function setUp(project: TestProject) {
  execFileSync(process.execPath, [
    fileURLToPath(new URL("../../prisma/generate.js", import.meta.url)),
  ]);
  // The rest of the API is imported only now, as it needs the generated client.
  if (project.name !== "postgres") {
    const { pgliteTemplate } = await import("./template");
    project.provide("template", { kind: "pglite", folder: await pgliteTemplate() });
    return;
  }
  const { default: pg } = await import("pg");
  const { migrate } = await import("../platform/database/migrate");
  const postgres = await startPostgres({ settings: ["fsync=off", "max_connections=200"] });
  try {
    await runSql(postgres.url, "CREATE DATABASE migrated");
    const connections = new pg.Pool({ connectionString: withDatabase(postgres.url, "migrated") });
    await migrate(connections).finally(() => connections.end());
  } catch (error) {
    await postgres.remove();
    throw error;
  }
  project.provide("template", { kind: "postgres", url: postgres.url });
  return postgres.remove;
}
