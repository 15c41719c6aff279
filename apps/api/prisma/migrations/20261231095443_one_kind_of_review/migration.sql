-- A challenge may be on any word, so scores that counted only the list's answers were never shown.
-- The player's browser works them out again.
DELETE FROM "Review" r USING "Game" g WHERE g.id = r."gameId" AND g.kind = 'challenge' AND NOT r.open;

-- AlterTable
ALTER TABLE "Review" DROP COLUMN "open";
