import { withoutMedia } from "@itsumoji/core/deck";
import fc from "fast-check";
import { zipSync } from "fflate";
import startSqlite from "sql.js";
import { expect, test } from "vitest";
import { readWords } from "../read-words";
import { UnreadableFile } from "../unreadable-file";

const { Database } = await startSqlite();
const TYPES = { 1: ["Expression", "Reading", "Meaning"], 2: ["Back", "Front"] };
const DECKS = { 1: ["N4"], 2: ["N4", "Lesson 1"] };
const NOTES = [
  [1, 2, " verb ", "踏む", "<style>b{}</style><b>ふむ</b><br>~ to step on[sound:a.mp3]", ""],
  [1, 1, "", "宿題", "宿題[しゅくだい]", "home&nbsp;work<script>x()</script>"],
  [2, 1, "", "cat", "ねこ"],
];

function collection(isNewest, notes = NOTES) {
  const db = new Database();
  db.run(`CREATE TABLE col (models, decks); CREATE TABLE cards (nid, did, odid);
    CREATE TABLE notes (id INTEGER PRIMARY KEY, mid, tags, flds)`);
  for (const [id, [type, deck, tags, ...fields]] of notes.entries()) {
    db.run("INSERT INTO notes VALUES (?, ?, ?, ?)", [id, type, tags, fields.join("\x1f")]);
    db.run("INSERT INTO cards VALUES (?, ?, 0)", [id, deck]);
  }
  const json = (all, of) =>
    JSON.stringify(Object.fromEntries(Object.entries(all).map(([id, it]) => [id, of(it)])));
  const models = json(TYPES, (it) => ({ name: it[0], flds: it.map((name) => ({ name })) }));
  const decks = json(DECKS, (it) => ({ name: it.join("::") }));
  db.run("INSERT INTO col VALUES (?, ?)", isNewest ? ["", ""] : [models, decks]);
  if (!isNewest) return db.export();

  db.run(`CREATE TABLE notetypes (id INTEGER PRIMARY KEY, name COLLATE nocase);
    CREATE TABLE decks (id INTEGER PRIMARY KEY, name COLLATE nocase);
    CREATE TABLE fields (ntid, ord, name COLLATE nocase, config, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
    CREATE UNIQUE INDEX by_name ON fields (name, ntid); CREATE UNIQUE INDEX by_deck ON decks (name)`);
  for (const [id, fields] of Object.entries(TYPES)) {
    db.run("INSERT INTO notetypes VALUES (?, ?)", [+id, fields[0]]);
    for (const [at, name] of fields.entries())
      db.run("INSERT INTO fields VALUES (?, ?, ?, '')", [+id, at, name]);
  }
  for (const [id, it] of Object.entries(DECKS))
    db.run("INSERT INTO decks VALUES (?, ?)", [+id, it.join("\x1f")]);
  db.run(
    "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, 'nocase', 'unicase')",
  );
  return db.export();
}

/** A zstd frame of blocks that are stored, or runs of one byte. `window` is its log. */
function zstd(blocks, window = 21) {
  const parts = blocks.flatMap(({ bytes, run }, at) => {
    const header = ((run ?? bytes.length) << 3) | (run ? 2 : 0) | Number(at === blocks.length - 1);
    return [Buffer.of(header, header >> 8, header >> 16), bytes ?? Buffer.of(0)];
  });
  return Buffer.concat([Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, (window - 10) << 3), ...parts]);
}

const stub = collection(false, [[2, 1, "", "Please update Anki", "あっぷでーと"]]);
const LAYOUTS = {
  oldest: { "collection.anki2": collection(false) },
  middle: { "collection.anki2": stub, "collection.anki21": collection(false) },
  newest: { "collection.anki2": stub, "collection.anki21b": zstd([{ bytes: collection(true) }]) },
};
const read = (file, limits) => readWords(file, { language: "ja", length: "any", limits });

test.each(Object.entries(LAYOUTS))("the %s layout gives every note", async (_, members) => {
  const { words, refused } = await read(zipSync(members));
  expect(words).toEqual([
    {
      line: 1,
      word: "ふむ",
      spellings: ["踏む"],
      meanings: ["~ to step on"],
      tags: ["Lesson 1", "verb"],
    },
    { line: 2, word: "しゅくだい", spellings: ["宿題"], meanings: ["home work"] },
    { line: 3, word: "ねこ", spellings: [], meanings: ["cat"] },
  ]);
  expect(refused).toEqual([]);
});

test("media count towards no limit", async () => {
  const file = zipSync(
    { 0: new Uint8Array(2e6), ...LAYOUTS.newest, 1: new Uint8Array(9) },
    { level: 0 },
  );
  const notes = new Uint8Array(await (await withoutMedia(new Blob([file]))).arrayBuffer());
  expect((await read(notes, { bytes: 1e5 })).words).toHaveLength(3);
  expect((await read(file, { unpackedBytes: 1e5 })).words).toHaveLength(3);
  const text = new Blob(["ねこ,cat"]);
  expect(await withoutMedia(text)).toBe(text);
});

test.each([
  ["unpacks-too-large", { "collection.anki2": new Uint8Array(3e6) }],
  ["unpacks-too-large", { "collection.anki21b": zstd(Array(99_999).fill({ run: 2 ** 17 })) }],
  ["unpacks-too-large", { "collection.anki21b": zstd(Array(99_999).fill({ run: 1 })) }],
  ["unpacks-too-large", { "collection.anki21b": zstd([{ run: 1 }], 30) }],
  ["too-many-rows", LAYOUTS.oldest],
  ["damaged-deck", { "collection.anki2": Buffer.from("not a database, though long enough") }],
])("a deck is refused as %s", async (problem, members) => {
  await expect(read(zipSync(members), { unpackedBytes: 2e6, rows: 2 })).rejects.toMatchObject({
    problem,
  });
});

test("a view that would never end is not run", async () => {
  const db = new Database(collection(false));
  db.run(`DROP TABLE notes; CREATE VIEW notes AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id FROM n)
    SELECT max(id) id, 1 mid, '' tags, '' flds FROM n`);
  await expect(read(zipSync({ "collection.anki2": db.export() }))).rejects.toThrow(UnreadableFile);
});

test("a deck with bytes changed gives playable words or a named problem", async () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 12 });
  function damage(bytes, changes) {
    // Most of a small database is empty space.
    const filled = [...bytes.keys()].filter((at) => bytes[at]);
    const copy = bytes.slice();
    for (const [at, byte] of changes) copy[filled[at % filled.length]] = byte;
    return copy;
  }
  const layouts = fc.constantFrom(...Object.values(LAYOUTS));
  await fc.assert(
    fc.asyncProperty(layouts, changes, fc.boolean(), async (members, changes, isInside) => {
      const [name, bytes] = Object.entries(members).at(-1);
      const file = isInside
        ? zipSync({ [name]: damage(new Uint8Array(bytes), changes) }, { level: 0 })
        : damage(zipSync(members), changes);
      const notes = await (await withoutMedia(new Blob([file]))).arrayBuffer();
      const { words = [] } = await read(new Uint8Array(notes)).catch((error) => {
        expect(error).toBeInstanceOf(UnreadableFile);
        return {};
      });
      for (const { word } of words) expect(word).toMatch(/^[ぁ-ゔー]{2,10}$/);
    }),
    { numRuns: 200 },
  );
});
