-- AlterTable
ALTER TABLE "Feedback" ADD COLUMN     "changedDraft" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "List" ADD COLUMN     "units" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "RefusedGuess" ADD COLUMN     "changedDraft" BOOLEAN NOT NULL DEFAULT false;

-- Earlier releases did not record it, and nearly every such decision did change the draft.
UPDATE "Feedback" SET "changedDraft" = true WHERE decision IN ('allow', 'demote');
UPDATE "RefusedGuess" SET "changedDraft" = true WHERE decision = 'allow';
