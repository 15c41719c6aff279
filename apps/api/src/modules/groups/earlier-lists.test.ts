import { PGlite } from "@electric-sql/pglite";
import { expect, onTestFinished, test } from "vitest";
import { readMigrations } from "../../platform/database/migrate";

/** A site of release 1.0, which did not record the lists that a class had played. */
const SITE = `
  INSERT INTO "Player" (id) VALUES ('teacher'), ('colleague'), ('aki'), ('ben');
  INSERT INTO "List" (id, name, language, length, "maxGuesses", visibility, "ownerId", "createdAt")
  SELECT id, id, 'ja', 4, 6, visibility::"Visibility", owner, '2030-01-01' FROM (VALUES
    ('present', 'private', 'teacher'), ('earlier', 'private', 'teacher'),
    ('taken over', 'private', 'teacher'), ('only tried', 'private', 'teacher'),
    ('before joining', 'private', 'teacher'), ('colleague’s', 'private', 'colleague'),
    ('public', 'public', NULL)
  ) AS l (id, visibility, owner);
  INSERT INTO "ListVersion"
    ("listId", version, "maxGuesses", "answerCount", "guessCount", "withDictionary", file, entries)
  SELECT id, 1, 6, 1, 1, false, '', '' FROM "List";
  INSERT INTO "Group" (id, name, "ownerId", "listId", "timeZone", "inviteCode") VALUES
    ('3-A', '3-A', 'teacher', 'present', 'UTC', 'A'), ('3-B', '3-B', 'teacher', 'taken over', 'UTC', 'B');
  INSERT INTO "Member" (id, "groupId", "playerId", nickname, "nameKey", "joinedAt")
  SELECT class || who, class, who, who, who, '2030-01-05' FROM (VALUES
    ('3-A', 'teacher'), ('3-A', 'aki'), ('3-A', 'ben'), ('3-B', 'teacher')
  ) AS m (class, who);
  INSERT INTO "Game" (id, "playerId", kind, "listId", version, answer, hard, hints, "startedAt")
  SELECT gen_random_uuid(), who, 'practice', list, 1, 'せんせい', false, false, day::timestamp FROM (VALUES
    ('aki', 'earlier', '2030-01-06'), ('ben', 'earlier', '2030-01-08'),
    ('teacher', 'earlier', '2030-01-09'), ('aki', 'present', '2030-01-10'),
    ('aki', 'taken over', '2030-01-06'), ('teacher', 'only tried', '2030-01-06'),
    ('aki', 'before joining', '2030-01-04'), ('aki', 'colleague’s', '2030-01-06'),
    ('aki', 'public', '2030-01-06')
  ) AS g (who, list, day)`;

test("an upgraded class keeps the lists of its teacher that its pupils played, and no other", async () => {
  const db = await PGlite.create();
  onTestFinished(() => db.close());
  const [released, ...later] = readMigrations();
  for (const sql of [released.sql, SITE, ...later.map((it) => it.sql)]) await db.exec(sql);
  const { rows } = await db.query(
    `SELECT "groupId", "listId", since::date::text, until::date::text FROM "PastList"`,
  );
  expect(rows).toEqual([
    { groupId: "3-A", listId: "earlier", since: "2030-01-01", until: "2030-01-08" },
  ]);
});
