-- CreateTable
CREATE TABLE "Job" (
    "name" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "data" TEXT NOT NULL DEFAULT '',
    "userId" TEXT,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("name","key")
);

-- CreateIndex
CREATE INDEX "Job_dueAt_idx" ON "Job"("dueAt");

-- CreateIndex
CREATE INDEX "Job_userId_idx" ON "Job"("userId");

-- AddForeignKey
ALTER TABLE "Job" ADD CONSTRAINT "Job_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

INSERT INTO "Job" (name, key, data, "userId", attempts, "dueAt", "createdAt")
SELECT 'mail', id, sealed, "userId", attempts, "dueAt", "createdAt" FROM "QueuedMail";

DROP TABLE "QueuedMail";

INSERT INTO "Job" (name, key, "dueAt", "createdAt")
SELECT 'round-deadline', id, least("closesAt", "wordOpenedAt" + seconds * interval '1 second'), "createdAt"
FROM "Round" WHERE "endedAt" IS NULL;
