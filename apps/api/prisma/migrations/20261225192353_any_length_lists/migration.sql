-- AlterTable
ALTER TABLE "DraftChange" ADD COLUMN     "differs" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "rules" JSONB;

-- AlterTable
ALTER TABLE "Feedback" ADD COLUMN     "decidedAt" TIMESTAMP(3),
ADD COLUMN     "decision" TEXT;

-- AlterTable
ALTER TABLE "List" ADD COLUMN     "anyLetters" BOOLEAN NOT NULL DEFAULT false,
ALTER COLUMN "length" DROP NOT NULL,
ALTER COLUMN "maxGuesses" DROP NOT NULL;

-- AlterTable
ALTER TABLE "ListVersion" ADD COLUMN     "anyLetters" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "dictionaries" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "installedBy" TEXT,
ALTER COLUMN "maxGuesses" DROP NOT NULL;

-- AlterTable
ALTER TABLE "RefusedGuess" ADD COLUMN     "decidedAt" TIMESTAMP(3),
ADD COLUMN     "decision" TEXT;

-- CreateTable
CREATE TABLE "Dictionary" (
    "id" TEXT NOT NULL,
    "words" BYTEA NOT NULL,

    CONSTRAINT "Dictionary_pkey" PRIMARY KEY ("id")
);
