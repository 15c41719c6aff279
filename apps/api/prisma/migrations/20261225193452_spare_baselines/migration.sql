-- AlterTable
ALTER TABLE "Baseline" DROP CONSTRAINT "Baseline_pkey",
ADD COLUMN     "importedOn" TEXT,
ADD COLUMN     "includesToday" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "spare" BOOLEAN NOT NULL DEFAULT false,
ADD CONSTRAINT "Baseline_pkey" PRIMARY KEY ("playerId", "listId", "spare");
