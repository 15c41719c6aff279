-- CreateEnum
CREATE TYPE "RoundMode" AS ENUM ('live', 'assigned');

-- CreateEnum
CREATE TYPE "RoundPrompt" AS ENUM ('meaning', 'spelling', 'none');

-- Not ADD VALUE: a restore loads its rows in the same transaction, where that value could not be used.
ALTER TYPE "GameKind" RENAME TO "GameKind_old";
CREATE TYPE "GameKind" AS ENUM ('daily', 'archive', 'practice', 'challenge', 'round');
ALTER TABLE "Game" ALTER COLUMN "kind" TYPE "GameKind" USING "kind"::text::"GameKind";
DROP TYPE "GameKind_old";

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "closesAt" TIMESTAMP(3),
ADD COLUMN     "maxGuesses" INTEGER,
ADD COLUMN     "position" INTEGER,
ADD COLUMN     "roundId" TEXT;

-- AlterTable
ALTER TABLE "Group" ADD COLUMN     "listSince" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "homeId" TEXT,
ADD COLUMN     "passHash" TEXT,
ADD COLUMN     "passUntil" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "PastList" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "listId" TEXT NOT NULL,
    "since" TIMESTAMP(3),
    "until" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PastList_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Round" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "listId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "mode" "RoundMode" NOT NULL,
    "prompt" "RoundPrompt" NOT NULL,
    "words" TEXT[],
    "prompts" TEXT[],
    "maxGuesses" INTEGER,
    "seconds" INTEGER,
    "flashCards" BOOLEAN NOT NULL,
    "setterId" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "closesAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),
    "position" INTEGER NOT NULL DEFAULT 0,
    "wordOpenedAt" TIMESTAMP(3),
    "skipped" INTEGER[] DEFAULT ARRAY[]::INTEGER[],

    CONSTRAINT "Round_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Seat" (
    "roundId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "takenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("roundId","memberId")
);

-- CreateIndex
CREATE INDEX "PastList_groupId_idx" ON "PastList"("groupId");

-- CreateIndex
CREATE INDEX "PastList_listId_idx" ON "PastList"("listId");

-- CreateIndex
CREATE INDEX "Round_groupId_createdAt_idx" ON "Round"("groupId", "createdAt");

-- CreateIndex
CREATE INDEX "Round_listId_idx" ON "Round"("listId");

-- CreateIndex
CREATE INDEX "Round_setterId_idx" ON "Round"("setterId");

-- CreateIndex
CREATE INDEX "Round_endedAt_idx" ON "Round"("endedAt");

-- CreateIndex
CREATE INDEX "Seat_memberId_idx" ON "Seat"("memberId");

-- CreateIndex
CREATE UNIQUE INDEX "Game_roundId_playerId_position_counts_key" ON "Game"("roundId", "playerId", "position", "counts");

-- CreateIndex
CREATE UNIQUE INDEX "Member_passHash_key" ON "Member"("passHash");

-- CreateIndex
CREATE INDEX "Member_homeId_idx" ON "Member"("homeId");

-- AddForeignKey
ALTER TABLE "PastList" ADD CONSTRAINT "PastList_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PastList" ADD CONSTRAINT "PastList_listId_fkey" FOREIGN KEY ("listId") REFERENCES "List"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_homeId_fkey" FOREIGN KEY ("homeId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Round" ADD CONSTRAINT "Round_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Round" ADD CONSTRAINT "Round_listId_fkey" FOREIGN KEY ("listId") REFERENCES "List"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Round" ADD CONSTRAINT "Round_setterId_fkey" FOREIGN KEY ("setterId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A class keeps those of its teacher's lists that its pupils played, and that no group has taken over.
INSERT INTO "PastList" (id, "groupId", "listId", since, until)
SELECT gen_random_uuid(), c.id, l.id, l."createdAt", max(g."startedAt")
FROM "Group" c
JOIN "List" l ON l."ownerId" = c."ownerId" AND l.visibility = 'private'
JOIN "Member" m ON m."groupId" = c.id AND m."playerId" <> c."ownerId"
JOIN "Game" g ON g."playerId" = m."playerId" AND g."listId" = l.id AND g."startedAt" >= m."joinedAt"
WHERE NOT EXISTS (SELECT FROM "Group" WHERE "listId" = l.id)
GROUP BY c.id, l.id;
