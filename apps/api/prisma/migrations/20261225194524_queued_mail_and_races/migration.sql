-- DropForeignKey
ALTER TABLE "Game" DROP CONSTRAINT "Game_challengeId_fkey";

-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "lastGuestId" TEXT;

-- CreateTable
CREATE TABLE "QueuedMail" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "sealed" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "QueuedMail_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "QueuedMail_dueAt_idx" ON "QueuedMail"("dueAt");

-- CreateIndex
CREATE INDEX "QueuedMail_userId_idx" ON "QueuedMail"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Player_lastGuestId_key" ON "Player"("lastGuestId");

-- AddForeignKey
ALTER TABLE "QueuedMail" ADD CONSTRAINT "QueuedMail_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
