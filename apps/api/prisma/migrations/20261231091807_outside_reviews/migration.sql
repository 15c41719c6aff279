-- CreateTable
CREATE TABLE "OutsideReview" (
    "playerId" TEXT NOT NULL,
    "listId" TEXT NOT NULL,
    "answer" TEXT NOT NULL,
    "guesses" TEXT[],
    "hard" BOOLEAN NOT NULL,
    "hints" BOOLEAN NOT NULL,
    "maxGuesses" INTEGER NOT NULL,
    "skill" INTEGER NOT NULL,
    "luck" INTEGER,
    "reviewedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "OutsideReview_pkey" PRIMARY KEY ("playerId","listId","answer")
);

-- AddForeignKey
ALTER TABLE "OutsideReview" ADD CONSTRAINT "OutsideReview_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
