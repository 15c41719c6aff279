import { exportEntries, FILE_LIMITS } from "@itsumoji/words/reader";
import { expect, test } from "vitest";
import { refusalOf, testSite } from "../../../testing";
import { groupOf } from "../../../testing/groups";
import { listOf, play } from "../../../testing/lists";
import { base64, curating } from "../../../testing/studio";

const site = await testSite();
const curator = await site.admin();
const { admin } = curator.api;
const { draftOf, entries } = curating(site, curator);

/** Entries of exactly 10,000 characters each. */
const wordy = (count) =>
  Array.from({ length: count }, (_, n) => ({
    word: [...String(10_000 + n)].map((digit) => "abcdefghij"[digit]).join(""),
    spellings: [],
    meanings: [..."abcdefghij"].map((letter, i) => letter.repeat(i === 0 ? 995 : 1000)),
    role: "answer" as const,
  }));
const workbookOf = (words) => Buffer.from(exportEntries(words, "xlsx"));

test("a teacher's file is read in the encoding that they name, and within a class's text", async () => {
  const teacher = await site.guest();
  const { groupId } = await groupOf(
    site,
    teacher,
    await listOf(site.platform, { answers: ["crane"] }),
    [],
  );
  const list = { groupId, language: "en", length: 5 } as const;
  const file = base64(Buffer.from("crane,élève", "latin1"));
  const preview = (encoding) => teacher.api.groups.previewList.mutate({ ...list, file, encoding });
  expect((await preview("Windows-1252")).added.rows).toMatchObject([{ meanings: ["élève"] }]);
  expect(await refusalOf(preview("UTF-8"))).toMatchObject({ reason: "bad-encoding" });

  const tooMuch = { ...list, name: "Long", file: base64(workbookOf(wordy(101))) };
  expect(await refusalOf(teacher.api.groups.importList.mutate(tooMuch))).toMatchObject({
    reason: "too-much-text",
    detail: { value: 1_000_000 },
  });
});

test("a full list takes no second import and no longer text, until it shrinks", async () => {
  const list = await draftOf(workbookOf(wordy(FILE_LIMITS.text / 10_000)));
  const second = { list, file: base64("crane,a bird") };
  const add = () => admin.draft.add.mutate({ list, text: "crane", role: "answer" });
  expect((await refusalOf(admin.import.preview.mutate(second))).reason).toBe("too-much-text");
  expect((await refusalOf(add())).reason).toBe("list-text-too-large");
  await admin.draft.bulk.mutate({ list, action: "remove", words: ["baaaa"] });
  expect(await admin.import.commit.mutate(second)).toMatchObject({ count: 1 });
});

test("half an emoji is left out of an import", async () => {
  const list = await draftOf('{"crane":"a bird\\ud83d"}');
  expect(await entries(list)).toMatchObject([{ meanings: ["a bird"] }]);
});

test("half an emoji in a published version does not break the word book", async () => {
  const list = await listOf(site.platform, {
    answers: ["crane"],
    maxGuesses: 2,
    meaning: "a\ud83d 🐦 \\ud83d",
  });
  const pupil = await site.guest();
  await play(pupil, list, ["slate", "house"]);
  expect(await pupil.api.wordbook.cards.query()).toMatchObject([{ meanings: ["a 🐦 \\ud83d"] }]);
});
