-- CreateTable
CREATE UNLOGGED TABLE "AddressUsage" (
    "address" TEXT NOT NULL,
    "bytes" DOUBLE PRECISION NOT NULL,
    "resetsAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "AddressUsage_pkey" PRIMARY KEY ("address")
);
