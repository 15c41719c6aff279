-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN     "makerName" TEXT;

-- AlterTable
ALTER TABLE "Member" DROP CONSTRAINT "Member_pkey",
ADD COLUMN     "id" TEXT NOT NULL,
ADD COLUMN     "nameKey" TEXT NOT NULL,
ADD CONSTRAINT "Member_pkey" PRIMARY KEY ("id");

-- CreateTable
CREATE TABLE "Challenger" (
    "challengeId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "nickname" TEXT NOT NULL,

    CONSTRAINT "Challenger_pkey" PRIMARY KEY ("challengeId","playerId")
);

-- CreateIndex
CREATE INDEX "Challenger_playerId_idx" ON "Challenger"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Member_groupId_playerId_key" ON "Member"("groupId", "playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Member_groupId_nameKey_key" ON "Member"("groupId", "nameKey");

-- AddForeignKey
ALTER TABLE "Challenger" ADD CONSTRAINT "Challenger_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Challenger" ADD CONSTRAINT "Challenger_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
