import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from "@prisma/driver-adapter-utils";
import type { SchemaEngine } from "@prisma/schema-engine-wasm";
import { type Pool, type QueryConfig, types } from "pg";

const SCHEMA = fileURLToPath(new URL("schema", import.meta.url));

/** Prisma's schema engine as WebAssembly, which unlike the native one needs no download. */
async function loadEngine(): Promise<typeof SchemaEngine> {
  const folder = join(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm"), "..");
  const glue = await import(pathToFileURL(join(folder, "schema_engine_bg.js")).href);
  const { instance } = await WebAssembly.instantiate(
    readFileSync(join(folder, "schema_engine_bg.wasm")),
    { "./schema_engine_bg.js": glue },
  );
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  glue.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return glue.SchemaEngine;
}

/** Prisma's adapter, taught the one-byte type "char" that PostgreSQL's catalogue uses. */
async function catalogueReader(connections: Pool): Promise<PrismaPg> {
  const { CHAR, TEXT } = types.builtins;
  const charColumns = new Set<string>();
  const disguising = Object.assign(Object.create(connections), {
    async query(query: QueryConfig) {
      const result = await connections.query(query);
      for (const field of result.fields.filter(({ dataTypeID }) => dataTypeID === CHAR)) {
        charColumns.add(field.name);
        field.dataTypeID = TEXT;
      }
      return result;
    },
  });
  const factory = new PrismaPg(disguising, { schema: "public" });
  const adapter = await factory.connect();
  const queryRaw = adapter.queryRaw.bind(adapter);
  adapter.queryRaw = async (query) => {
    charColumns.clear();
    const result = await queryRaw(query);
    result.columnNames.forEach((name, index) => {
      if (charColumns.has(name)) result.columnTypes[index] = ColumnTypeEnum.Character;
    });
    return result;
  };
  return Object.assign(factory, { connect: async () => adapter });
}

/** The SQL that would bring a database to the Prisma schema, or null if they already agree. */
export async function schemaDiff(connections: Pool): Promise<string | null> {
  const files = readdirSync(SCHEMA)
    .sort()
    .map((path) => ({ path, content: readFileSync(join(SCHEMA, path), "utf8") }));
  const engine = await (await loadEngine()).new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(await catalogueReader(connections)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: "schemaDatasource", files, configDir: SCHEMA },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}
