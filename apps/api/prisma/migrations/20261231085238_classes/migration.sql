-- AlterTable
ALTER TABLE "Group" ADD COLUMN     "archivedAt" TIMESTAMP(3),
ADD COLUMN     "awaitsWords" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "barred" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "hasRoster" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "isClass" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "deviceId" TEXT,
ADD COLUMN     "deviceSince" TIMESTAMP(3),
ADD COLUMN     "isFree" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "isTeacher" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "standIn" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Round" ADD COLUMN     "opensAt" TIMESTAMP(3),
ADD COLUMN     "wordLists" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "wordVersions" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "closesAt" TIMESTAMP(3);

-- A class was a group with a private list. One that its teacher had switched away from theirs is a class too.
UPDATE "Group" g SET "isClass" = true WHERE EXISTS (
  SELECT FROM "List" l WHERE l.visibility = 'private' AND (l.id = g."listId" OR (
    l."ownerId" = g."ownerId" AND l.id IN (SELECT "listId" FROM "PastList" WHERE "groupId" = g.id))));

UPDATE "Member" m SET "isTeacher" = true FROM "Group" g
WHERE g.id = m."groupId" AND g."isClass" AND g."ownerId" = m."playerId";

UPDATE "Round" r SET "opensAt" = CASE
  WHEN mode = 'assigned' THEN "createdAt"
  WHEN position > 0 THEN coalesce((SELECT min("createdAt") FROM "Game" WHERE "roundId" = r.id), "createdAt")
END;
