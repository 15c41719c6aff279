-- AlterEnum
ALTER TYPE "ReportSubject" ADD VALUE 'word';

-- AlterTable
ALTER TABLE "List" ADD COLUMN     "pauses" TIMESTAMP(3)[] DEFAULT ARRAY[]::TIMESTAMP(3)[];

-- AlterTable
ALTER TABLE "Report" ADD COLUMN     "barredIn" TEXT,
ADD COLUMN     "isNews" BOOLEAN NOT NULL DEFAULT false,
ALTER COLUMN "reason" DROP NOT NULL;

-- CreateIndex
CREATE INDEX "Report_barredIn_idx" ON "Report"("barredIn");
