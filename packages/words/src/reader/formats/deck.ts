// An Anki package is a zip around an SQLite database. Its media are never unpacked.
import { COLLECTIONS } from "@itsumoji/core/deck";
import type { Database, SqlJsStatic } from "sql.js";
import type { FileLimits } from "../limits";
import { htmlToText } from "../markup";
import { rowCollector, type Table } from "../table";
import { UnreadableFile } from "../unreadable-file";
import type { Zip } from "./zip";
import { unpackZstd } from "./zstd";

/** Parts a note's fields, and in the newest layout a deck's levels. */
const UNIT_SEPARATOR = "\x1f";
const MAX_NOTE_TYPES = 100;
const CARDS_PER_NOTE = 10;

let sqlite: Promise<SqlJsStatic> | undefined;

/** Up to `limit` rows as text. Only a plain table is read: a view could compute for ever. */
function* select(db: Database, table: string, columns: string, limit: number): Generator<string[]> {
  const isPlain = db.exec(
    `SELECT 1 FROM pragma_table_list('${table}') WHERE type = 'table'
     AND NOT EXISTS (SELECT 1 FROM pragma_table_xinfo('${table}') WHERE hidden)`,
  );
  if (isPlain.length === 0) return;
  const rows = db.prepare(`SELECT ${columns} FROM ${table} LIMIT ${limit}`);
  while (rows.step()) yield rows.get().map(String);
}

interface Named {
  readonly name: string;
  readonly flds?: readonly Named[];
}

/** By id: each note type's name and fields, and each deck's levels. */
function readNames(db: Database, limit: number) {
  const types = new Map<string, { name: string; fields: string[] }>();
  const decks = new Map<string, string[]>();
  // The older layouts keep these as JSON, and the newest in tables.
  for (const [models, named] of select(db, "col", "models, decks", 1)) {
    const entries = (json?: string) => Object.entries<Named>(JSON.parse(json || "{}"));
    for (const [id, { name, flds = [] }] of entries(models)) {
      types.set(id, { name: String(name), fields: flds.map((it) => String(it.name)) });
    }
    for (const [id, { name }] of entries(named)) decks.set(id, name.split("::"));
  }
  for (const [id = "", name = ""] of select(db, "notetypes", "id, name", limit)) {
    types.set(id, { name, fields: [] });
  }
  const fields = [...select(db, "fields", "ntid, name, ord", limit)];
  for (const [id = "", name = ""] of fields.sort((a, b) => Number(a[2]) - Number(b[2]))) {
    types.get(id)?.fields.push(name);
  }
  for (const [id = "", name = ""] of select(db, "decks", "id, name", limit)) {
    decks.set(id, name.split(UNIT_SEPARATOR));
  }
  return { types, decks };
}

/** By note, the subdecks that its cards are in. A deck that holds them all says nothing. */
function readSubdecks(db: Database, decks: ReadonlyMap<string, string[]>, limit: number) {
  const paths = new Map<string, string[]>();
  // A card in a filtered deck has its own deck in `odid`.
  for (const [note = "", deck = ""] of select(db, "cards", "nid, iif(odid, odid, did)", limit)) {
    if (!paths.has(note)) paths.set(note, decks.get(deck) ?? []);
  }
  const roots = new Set(Array.from(paths.values(), ([root]) => root));
  return (note: string) => paths.get(note)?.slice(roots.size > 1 ? 0 : 1) ?? [];
}

function readNotes(db: Database, limits: FileLimits): Table[] {
  const [[count] = []] = select(db, "notes", "count(*)", 1);
  if (Number(count) > limits.rows) throw new UnreadableFile("too-many-rows", limits.rows);
  const { types, decks } = readNames(db, limits.rows);
  const subdecksOf = readSubdecks(db, decks, limits.rows * CARDS_PER_NOTE);
  const tables = new Map<string, Table & ReturnType<typeof rowCollector>>();
  let [line, size] = [0, 0];
  for (const note of select(db, "notes", "id, mid, tags, flds", limits.rows)) {
    const [id = "", typeId = "", tags = "", text = ""] = note;
    size += text.length + tags.length;
    if (size > limits.unpackedBytes) throw new UnreadableFile("damaged-deck");
    const { name, fields } = types.get(typeId) ?? {};
    if (!fields || tables.size > MAX_NOTE_TYPES) throw new UnreadableFile("damaged-deck");
    // Note types with the same fields, such as Basic and its reversed twin, share a table.
    const key = fields.join(UNIT_SEPARATOR);
    const table = tables.get(key) ?? {
      name,
      names: [...fields, "Tag"],
      ...rowCollector(limits.rows),
    };
    tables.set(key, table);
    const values = text.split(UNIT_SEPARATOR, fields.length);
    const labels = [...subdecksOf(id), ...tags.split(" ")].filter(Boolean);
    table.add(++line, [...fields.map((_, i) => htmlToText(values[i] ?? "")), labels.join("\n")]);
  }
  return [...tables.values()].filter(({ rows }) => rows.length > 0);
}

/** A table for each kind of note. A row's `line` counts the deck's notes. */
export async function readDeck(zip: Zip, limits: FileLimits): Promise<Table[]> {
  sqlite ??= import("sql.js").then(({ default: start }) => start());
  const { Database } = await sqlite;
  const name = COLLECTIONS.find((it) => zip.names.has(it)) ?? "";
  let db: Database | undefined;
  try {
    const [packed = new Uint8Array()] = zip.unpack([name]);
    db = new Database(name.endsWith("b") ? unpackZstd(packed, limits.unpackedBytes) : packed);
    // The newest layout names a collation that only Anki has. Nothing here sorts by it.
    db.run(`PRAGMA writable_schema = ON;
      UPDATE sqlite_master SET sql = replace(sql, 'unicase', 'nocase'); PRAGMA writable_schema = RESET`);
    return readNotes(db, limits);
  } catch (error) {
    const isOwn = error instanceof UnreadableFile && error.problem !== "damaged-workbook";
    throw isOwn ? error : new UnreadableFile("damaged-deck");
  } finally {
    db?.close();
  }
}
