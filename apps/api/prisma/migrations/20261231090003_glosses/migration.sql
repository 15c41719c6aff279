-- AlterTable
ALTER TABLE "Round" ADD COLUMN     "promptLocale" TEXT;

-- AlterTable
ALTER TABLE "WordCard" ADD COLUMN     "curated" JSONB;
