-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "cardCode" TEXT;

-- CreateIndex
CREATE UNIQUE INDEX "Member_cardCode_key" ON "Member"("cardCode");
