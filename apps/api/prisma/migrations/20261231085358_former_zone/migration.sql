-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "formerZone" TEXT;
