-- CreateEnum
CREATE TYPE "Delivery" AS ENUM ('waiting', 'sent', 'refused', 'limited');

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "confirmationDelivery" "Delivery",
ADD COLUMN     "confirmationTo" TEXT,
ADD COLUMN     "confirmationUntil" TIMESTAMP(3);
