import { listWords } from "@itsumoji/words";
import { listOf, play } from "./lists";
import type { Site } from "./site";

const { guesses, answers } = listWords("ja");
const answerSet = new Set(answers);
/** Japanese words that are allowed, and are never the answer. */
export const MISSES = guesses.filter((word) => !answerSet.has(word)).slice(0, 6);

/** Uses a site as people would, until every table has a row. Gives what was made. */
export async function populate(site: Site) {
  const { db, platform } = site;
  const owner = await site.admin({ email: "hanako@example.org", name: "Hanako Yamada" });
  const { api } = owner;
  const answerOf = async (id: string) =>
    (await db.game.findUniqueOrThrow({ where: { id } })).answer;

  const lost = await play(owner, "ja", MISSES);
  site.clock.advance({ days: 1 });
  const begun = await play(owner, "en", ["aahed"]);
  const won = await play(owner, "en", [await answerOf(begun.id)]);
  const playing = await play(owner, "ja", MISSES.slice(0, 2));
  await api.coach.help.mutate({ gameId: playing.id, step: "suggestion" });
  await api.coach.saveScores.mutate({ gameId: won.id, skill: 80, luck: 40 });
  await api.player.saveSettings.mutate({ theme: "dark", locale: "ja" });
  await api.coach.keepOutsideReview.mutate({
    ...{ list: "en", answer: "guano", guesses: ["slate", "guano"], skill: 70, luck: 50 },
    ...{ hard: false, hints: false, maxGuesses: 6 },
  });
  await api.wordbook.cards.query();
  const record = { played: 3, won: 2, currentStreak: 1, maxStreak: 2, distribution: { 3: 2 } };
  await api.stats.importBaseline.mutate({ list: "en", text: JSON.stringify(record) });

  const guest = await site.guest();
  await play(guest, "en", ["aahed", "aalii"]);
  await play(guest, "en", ["zzzzz"]).catch(() => {});
  await guest.api.feedback.suggest.mutate({ list: "en", word: "zzzzz" });

  const privateList = await listOf(platform, {
    answers: ["zebra", "koala"],
    visibility: "private",
    ownerId: owner.playerId,
  });
  const { groupId } = await api.groups.create.mutate({
    name: "Class 3-B",
    list: privateList,
    timeZone: "Asia/Tokyo",
    nickname: "Yamada-sensei",
  });
  const { inviteCode } = await db.group.findUniqueOrThrow({ where: { id: groupId } });
  await guest.api.groups.join.mutate({ code: inviteCode, nickname: "Taro-kun" });
  const member = await db.member.findFirstOrThrow({ where: { playerId: guest.playerId } });
  await db.pastList.create({ data: { groupId, listId: "en", until: site.clock.now() } });
  const { roundId } = await api.rounds.create.mutate({ groupId, mode: "live", prompt: "meaning" });
  await api.rounds.next.mutate({ roundId });
  await guest.api.rounds.play.mutate({ roundId });
  const challengeWord = "ありがとう";
  const { challengeId } = await api.challenges.create.mutate({
    list: "ja",
    word: challengeWord,
    nickname: "H",
  });
  await guest.api.challenges.accept.mutate({ challengeId, nickname: "T" });
  const place = { groupId };
  const [reported] = await guest.api.reports.reportable.query({ place });
  const reportKey = reported?.key ?? "";
  await guest.api.reports.send.mutate({ place, key: reportKey, reason: "other" });

  const list = await listOf(platform, { answers: ["crane", "slate", "plumb", "fjord"] });
  await api.admin.draft.add.mutate({ list, text: "mango" });
  await api.admin.schedule.reveal.mutate({ list, day: "2030-01-20" });
  await api.admin.schedule.block.mutate({ list, word: "fjord" });
  await owner.post("/api/auth/request-password-reset", { email: owner.email });
  // Making these in earnest takes a slow mail server, a push service, an authenticator, and a run of the solver.
  const createdAt = site.clock.now();
  await db.job.create({
    data: {
      name: "mail",
      key: "unsent",
      userId: owner.userId,
      dueAt: new Date("2100-01-01"),
      createdAt,
    },
  });
  const device = { endpoint: "https://push.invalid/device", p256dh: "key", auth: "secret" };
  await db.reminder.create({
    data: { playerId: owner.playerId, listId: "en", hour: 20, locale: "ja", ...device },
  });
  await db.passkey.create({
    data: {
      id: "passkey",
      userId: owner.userId,
      credentialID: "credential",
      publicKey: "key",
      counter: 1,
      deviceType: "multiDevice",
      backedUp: true,
    },
  });
  await db.draftAnalysis.create({
    data: { listId: list, subject: "1 0 6", progress: 0.25, updatedAt: site.clock.now() },
  });

  return {
    owner,
    guest,
    games: { lost, won, playing },
    list,
    privateList,
    groupId,
    roundId,
    inviteCode,
    memberId: member.id,
    challengeId,
    challengeWord,
    reportKey,
  };
}
