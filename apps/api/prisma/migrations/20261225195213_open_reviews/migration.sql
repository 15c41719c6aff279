-- AlterTable
ALTER TABLE "Review" ADD COLUMN     "open" BOOLEAN NOT NULL DEFAULT false;
