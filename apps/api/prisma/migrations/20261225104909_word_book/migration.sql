-- AlterTable
ALTER TABLE "Review" ALTER COLUMN "skill" SET DATA TYPE INTEGER,
ALTER COLUMN "luck" DROP NOT NULL,
ALTER COLUMN "luck" SET DATA TYPE INTEGER;

-- AlterTable
ALTER TABLE "WordCard" ADD COLUMN     "listId" TEXT NOT NULL;

-- CreateTable
CREATE TABLE "CollectedLoss" (
    "gameId" TEXT NOT NULL,

    CONSTRAINT "CollectedLoss_pkey" PRIMARY KEY ("gameId")
);

-- AddForeignKey
ALTER TABLE "CollectedLoss" ADD CONSTRAINT "CollectedLoss_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;
