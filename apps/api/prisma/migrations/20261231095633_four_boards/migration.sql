-- Not ADD VALUE: a restore loads its rows in the same transaction, where those values could not be used.
ALTER TYPE "GameKind" RENAME TO "GameKind_old";
CREATE TYPE "GameKind" AS ENUM ('daily', 'archive', 'practice', 'challenge', 'round', 'four', 'fourDaily');
ALTER TABLE "Game" ALTER COLUMN "kind" TYPE "GameKind" USING "kind"::text::"GameKind";
DROP TYPE "GameKind_old";

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "otherAnswers" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "Puzzle" ADD COLUMN     "fourAnswers" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "fourVersion" INTEGER,
ADD COLUMN     "fourVoid" BOOLEAN NOT NULL DEFAULT false;
