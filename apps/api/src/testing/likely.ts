import { createECDH } from "node:crypto";
import { MISSES, type populate } from "./populate";

const words = ["crane", "mango", "zebra", MISSES[2]];
const days = ["2030-01-15", "2030-01-16", "2030-01-20"];

/** By a field's name, values that lead to what `populate` made. */
export function likelyValues(made: Awaited<ReturnType<typeof populate>>, sessionId: string) {
  return {
    list: [made.list, made.privateList],
    gameId: Object.values(made.games).map(({ id }) => id),
    groupId: [made.groupId],
    roundId: [made.roundId],
    missedIn: [made.roundId],
    memberId: [made.memberId],
    challengeId: [made.challengeId],
    key: [made.reportKey],
    playerId: [made.guest.playerId],
    id: [sessionId, made.owner.userId, "new-list"],
    cursor: [made.games.lost.id, ...days],
    word: words,
    words,
    text: words,
    answer: words,
    guesses: words,
    day: days,
    otherDay: days,
    from: days,
    month: ["2030-01"],
    timeZone: ["Asia/Tokyo", "Pacific/Kiritimati"],
    finishedAt: ["2030-01-16T02:00:00Z"],
    email: ["someone@example.org"],
    p256dh: [createECDH("prime256v1").generateKeys("base64url")],
    auth: ["A".repeat(22)],
    file: [Buffer.from("word,meaning\nlemon,a fruit\n").toString("base64")],
  };
}
