-- A code used to move a pupil's place, with its games, to the guest on another device. A place that
-- is away from an account goes back to it. One that is away from a guest stays where it is in use.
CREATE TEMPORARY TABLE away AS
SELECT m.id, m."groupId", m."playerId" AS holder, m."homeId" AS home, ARRAY(
  SELECT l.id FROM "List" l WHERE l.visibility = 'private' AND l.id IN (
    SELECT "listId" FROM "Group" WHERE id = m."groupId"
    UNION SELECT "listId" FROM "PastList" WHERE "groupId" = m."groupId")
) AS lists
FROM "Member" m JOIN "Player" home ON home.id = m."homeId" AND home."userId" IS NOT NULL
WHERE NOT EXISTS (SELECT FROM "Member" WHERE "groupId" = m."groupId" AND "playerId" = m."homeId");

DO $$ DECLARE place record; BEGIN FOR place IN SELECT * FROM away LOOP
  CONTINUE WHEN EXISTS (SELECT FROM "Member" WHERE "groupId" = place."groupId" AND "playerId" = place.home);
  UPDATE "Game" g SET "playerId" = place.home, counts = CASE WHEN NOT EXISTS (
    SELECT FROM "Game" twin WHERE twin."playerId" = place.home AND twin.counts
      AND (twin.kind, twin."listId") = (g.kind, g."listId")
      AND (twin.day = g.day OR (twin."roundId", twin.position) = (g."roundId", g.position))
  ) THEN counts END
  WHERE "playerId" = place.holder AND CASE WHEN kind = 'round'
    THEN "roundId" IN (SELECT id FROM "Round" WHERE "groupId" = place."groupId")
    ELSE "listId" = ANY(place.lists) END;
  UPDATE "WordCard" c SET "playerId" = place.home
  WHERE "playerId" = place.holder AND "listId" = ANY(place.lists) AND NOT EXISTS (
    SELECT FROM "WordCard" WHERE "playerId" = place.home AND (language, word) = (c.language, c.word));
  UPDATE "Member" SET "playerId" = place.home WHERE id = place.id;
END LOOP; END $$;

DROP TABLE away;

-- A pupil who inherited a class, and then gave it their own words, was never shown the teacher's.
DELETE FROM "PastList" p USING "Group" g, "List" l
WHERE g.id = p."groupId" AND l.id = p."listId" AND g."isClass" AND l.visibility = 'private'
  AND l."ownerId" IS DISTINCT FROM g."ownerId";

-- DropForeignKey
ALTER TABLE "Member" DROP CONSTRAINT "Member_homeId_fkey";

-- DropIndex
DROP INDEX "Member_homeId_idx";

-- AlterTable
ALTER TABLE "Member" DROP COLUMN "homeId",
ADD COLUMN     "rosterNumber" INTEGER;
