import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { TestProject } from "vitest/node";
import { startPostgres } from "./postgres";

declare module "vitest" {
  interface ProvidedContext {
    template: { kind: "pglite"; folder: string } | { kind: "postgres"; url: string };
  }
}

/** Prepares the databases that test files copy. */
export default async function setUp(project: TestProject) {
  execFileSync(process.execPath, [
    fileURLToPath(new URL("../../prisma/generate.js", import.meta.url)),
  ]);
  // The rest of the API is imported only now, as it needs the generated client.
  const { createPostgresTemplates, pgliteTemplates } = await import("./template");
  if (project.name !== "postgres") {
    project.provide("template", { kind: "pglite", folder: await pgliteTemplates() });
    return;
  }
  const postgres = await startPostgres({ settings: ["fsync=off", "max_connections=200"] });
  try {
    await createPostgresTemplates(postgres.url);
  } catch (error) {
    await postgres.remove();
    throw error;
  }
  project.provide("template", { kind: "postgres", url: postgres.url });
  return postgres.remove;
}
