import { readFileSync } from "node:fs";
import { expect, request, test } from "@playwright/test";
import { mutate, query } from "./support/api";
import { expectAccessible } from "./support/axe";
import { DESKTOP, TIME_ZONE } from "./support/devices";
import { gameReady, guess, openGame, openLive, scoredTiles } from "./support/game";
import { pressTwice } from "./support/press";

const PROJECTOR = { ...DESKTOP, viewport: { width: 1280, height: 720 } };

/** In the shape of an Anki deck's export. */
const DECK = Buffer.from(`expression,reading,meaning,tags,guid
踏む,ふむ,"to step on, to tread on",JLPT JLPT_N4,a1
～区,～く,"~ district, ~ ward",JLPT JLPT_N4,a2
盗む,ぬすむ,to steal; to rob,Genki_Ln.21 JLPT JLPT_N4,a3
大抵,たいてい,"generally, usually",Genki_Ln.3 JLPT JLPT_N4,a4
ガソリン,ガソリン,"gasoline, petrol",Genki_Ln.21 JLPT JLPT_N4,a5
出発,しゅっぱつする,departure,JLPT JLPT_N4,a6
苦い,にがい,bitter,JLPT JLPT_N4,a7
`);
const WORDS = ["ふむ", "ぬすむ", "がそりん", "しゅっぱつする", "たいてい"];

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name });
const tab = (page, name) => page.getByRole("radio", { name, exact: true });
const another = async (browser, options = {}) => (await browser.newContext(options)).newPage();

async function newClass(teacher) {
  const { groupId } = await mutate(teacher.request, "groups.create", {
    name: "3年B組",
    nickname: "Sensei",
    list: "ja",
    timeZone: TIME_ZONE,
  });
  return { groupId, code: (await query(teacher.request, "groups.get", { groupId })).inviteCode };
}

const importDeck = (teacher, groupId, name, file) =>
  mutate(teacher.request, "groups.importList", {
    groupId,
    name,
    language: "ja",
    length: "any",
    file: file.toString("base64"),
  });

test("a lesson: five words live for three pupils, then the missed ones as homework", async ({
  browser,
}) => {
  test.slow();
  const teacher = await another(browser, PROJECTOR);
  const { groupId, code } = await newClass(teacher);
  await teacher.goto(`/groups/${groupId}/import`);
  await teacher
    .getByLabel("Choose a file")
    .setInputFiles({ name: "n4.csv", mimeType: "text/csv", buffer: DECK });
  await teacher.getByRole("button", { name: /^Import \d+ words$/ }).click();
  await tab(teacher, "Rounds").check();
  await link(teacher, "New round").click();
  await tab(teacher, "By hand").check();
  for (const word of WORDS) {
    await teacher.getByLabel("Search the list").fill(word);
    await teacher.getByRole("checkbox").first().check();
  }
  await teacher.getByLabel("Time for a word").selectOption("300");
  await expectAccessible(teacher);
  await button(teacher, "Open the lobby").click();
  await expect(teacher.getByRole("img", { name: "QR code of the link" })).toBeVisible();

  const [aki, ben] = [await another(browser), await another(browser)];
  const cho = await another(browser, { locale: "ja-JP", colorScheme: "dark" });
  async function join(pupil, name) {
    await pupil.goto(`/join/${code}`);
    await pupil.getByRole("textbox").fill(name);
    await pupil.getByRole("textbox").press("Enter");
    await expect(teacher.getByRole("listitem").filter({ hasText: name })).toBeVisible();
  }
  await join(aki, "Aki");
  await join(ben, "Ben");
  await expect(aki.getByText("You’re in, Aki!")).toBeVisible();
  await expectAccessible(teacher);

  /** Waits for a word to reach a pupil's phone, and guesses. */
  async function answer(pupil, position, ...words) {
    await expect(pupil.getByRole("heading", { level: 1 })).toHaveText(RegExp(`^\\D+${position}`));
    await gameReady(pupil);
    await guess(pupil, ...words);
  }
  await button(teacher, "Start").click();
  await expect(teacher.getByRole("heading", { name: "to step on, to tread on" })).toBeVisible();
  await answer(aki, 1, "fumu");
  await answer(ben, 1, "ふく", "ふむ");
  // Everyone has finished, so the answer follows by itself.
  await expect(teacher.getByText("踏む")).toBeVisible();
  await expect(ben.getByRole("listitem").filter({ hasText: "Ben" })).toContainText("2nd");
  await expectAccessible(ben);

  await button(teacher, "Next word").click();
  await answer(ben, 2, "さくら");
  await ben.reload();
  await expect(scoredTiles(ben)).toHaveCount(3);
  await expect(ben.locator("[data-prompt]")).toContainText("to steal");
  await expectAccessible(ben);
  await join(cho, "ちょう");
  await answer(cho, 2, "やすむ");
  await expectAccessible(cho);
  await teacher.reload();
  await expect(teacher.locator(".tile[data-look]")).toHaveCount(6);
  await expect(teacher.getByRole("main")).not.toContainText(/ぬすむ|さくら|やすむ/);
  await expectAccessible(teacher);
  await answer(aki, 2, "ぬすむ");
  await button(teacher, "Show the answer").click();
  await expect(ben.getByText("盗む")).toBeVisible();
  await expectAccessible(teacher);

  // Ben has no network when the third word is given.
  await ben.context().setOffline(true);
  for (const position of [3, 4, 5]) {
    await button(teacher, "Next word").click();
    await answer(aki, position, WORDS[position - 1]);
    await ben.context().setOffline(false);
    await answer(ben, position, WORDS[position - 1]);
    if (position < 5) await answer(cho, position, WORDS[position - 1]);
  }
  await button(teacher, "Show the answer").click();
  await button(teacher, "Show the podium").click();
  await expect(teacher.getByRole("list", { name: "Standings" }).getByRole("listitem")).toHaveText([
    /Aki5,000/,
    /Ben3,990/,
    /ちょう2,000/,
  ]);
  await expect(teacher.getByRole("listitem").filter({ hasText: "ぬすむ" })).toContainText(
    "2 missed",
  );
  await expectAccessible(teacher);
  await expect(cho.getByText("あなたの結果：2問正解")).toBeVisible();
  await expectAccessible(cho);

  await link(teacher, "Results").click();
  const [download] = await Promise.all([
    teacher.waitForEvent("download"),
    teacher.getByRole("link", { name: "Export CSV" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /\r\n3,ちょう,2000,2,[\d.]+,Not played,Missed,1,1,Missed\r\n/,
  );
  await expectAccessible(teacher);
  await link(teacher, "Assign the missed words").click();
  await button(teacher, "Assign").click();
  await expect(teacher.getByRole("heading", { name: "Results so far" })).toBeVisible();

  await link(ben, "Assigned · 2 words").click();
  await button(ben, "Study the cards first").click();
  await button(ben, "Turn the card").click();
  await expect(ben.getByText("大抵")).toBeVisible();
  await expectAccessible(ben);
  await button(ben, "Start").click();
  for (const position of [1, 2]) {
    await expect(ben.getByRole("heading", { name: `Word ${position} of 2` })).toBeVisible();
    const prompt = await ben.locator("[data-prompt]").innerText();
    await answer(ben, position, prompt.includes("steal") ? "ぬすむ" : "たいてい");
    if (position === 1) await button(ben, "Next word").click();
  }
  await expect(teacher.getByRole("row", { name: /Ben/ })).toContainText("2,000");
  for (const page of [teacher, aki, ben, cho]) await page.context().close();
});

test("a host's slips do no harm, and the podium says where time has decided", async ({
  browser,
}) => {
  const teacher = await another(browser, PROJECTOR);
  const { groupId, code } = await newClass(teacher);
  await importDeck(teacher, groupId, "N4", DECK);
  const { roundId } = await mutate(teacher.request, "rounds.create", {
    groupId,
    mode: "live",
    prompt: "meaning",
    words: WORDS.slice(0, 2),
  });
  const pupils = [];
  for (const nickname of ["Aki", "Ben", "Cho", "Dai", "Eri"]) {
    const pupil = await browser.newContext();
    await mutate(pupil.request, "groups.join", { code, nickname });
    await mutate(pupil.request, "rounds.attend", { roundId });
    pupils.push(pupil);
  }
  await openLive(teacher, `/rounds/${roundId}`);
  await button(teacher, "Start").focus();
  await teacher.keyboard.press("Enter");
  await expect(teacher.getByRole("button", { name: "Show the answer" })).toBeFocused();
  for (const { request } of pupils.slice(0, 4)) {
    const { id: gameId } = await mutate(request, "rounds.play", { roundId });
    await mutate(request, "game.guess", { gameId, turn: 1, word: WORDS[0] });
  }

  await teacher.context().setOffline(true);
  await button(teacher, "Show the answer").click();
  await expect(teacher.getByText("That didn’t get through.")).toBeVisible();
  await teacher.context().setOffline(false);

  // The word closes just as the host presses the button that would close it.
  const pressed = button(teacher, "Show the answer").evaluate(
    (element) =>
      new Promise((resolve) => {
        const press = () => resolve(element.click());
        new MutationObserver(press).observe(element, {
          characterData: true,
          childList: true,
          subtree: true,
        });
        element.dataset.watched = "";
      }),
  );
  await teacher.locator("[data-watched]").waitFor();
  await mutate(teacher.request, "rounds.reveal", { roundId });
  await pressed;
  await expect(button(teacher, "Next word")).toBeEnabled();
  await expect(teacher.getByText("踏む")).toBeVisible();
  await expect(teacher.getByText("That didn’t get through.")).toBeHidden();

  await mutate(teacher.request, "rounds.end", { roundId });
  await expect(teacher.getByText("Also 1,000 pts, in more time: Dai")).toBeVisible();
  await expect(teacher.getByRole("list", { name: "Standings" }).getByRole("listitem")).toHaveText([
    /^Aki1,000 pts[\d.]+ s1st$/,
    /^Ben1,000 pts[\d.]+ s2nd$/,
    /^Cho1,000 pts[\d.]+ s3rd$/,
  ]);
  await expectAccessible(teacher);
  for (const context of [teacher.context(), ...pupils]) await context.close();
});

test("a quick second press makes no second list, round, pupil or guest", async ({ browser }) => {
  const [teacher, phone, tablet] = await Promise.all([1, 2, 3].map(() => another(browser)));
  const sent = [];
  for (const page of [teacher, phone, tablet]) {
    page.on("request", (it) =>
      sent.push(...(/\.(importList|create|join|redeemPass)$/.exec(it.url())?.slice(1) ?? [])),
    );
  }
  const { groupId, code } = await newClass(teacher);
  await teacher.goto(`/groups/${groupId}/import`);
  await teacher
    .getByLabel("Choose a file")
    .setInputFiles({ name: "n4.csv", mimeType: "text/csv", buffer: DECK });
  await pressTwice(teacher.getByRole("button", { name: /^Import \d+ words$/ }));
  await tab(teacher, "Rounds").check();
  await link(teacher, "New round").click();
  await pressTwice(button(teacher, "Open the lobby"));
  await expect(button(teacher, "Start")).toBeVisible();

  await phone.goto(`/join/${code}`);
  await phone.getByLabel("Your name").fill("Aki");
  await pressTwice(button(phone, "Join"));
  await expect(phone.getByText("You’re in, Aki!")).toBeVisible();

  const [, { id: memberId }] = (await query(teacher.request, "groups.get", { groupId })).members;
  const pass = await mutate(teacher.request, "groups.issuePass", { groupId, memberId });
  await tablet.goto("/groups");
  await expect(tablet.getByText("You aren’t in a group yet.")).toBeVisible();
  await tablet.getByLabel("Code", { exact: true }).fill(pass.code);
  await button(tablet, "Continue").click();
  await pressTwice(button(tablet, "Continue as Aki"));
  await expect(tablet.getByText("You’re in, Aki!")).toBeVisible();
  expect(sent).toEqual(["importList", "create", "join", "redeemPass"]);
  for (const page of [teacher, phone, tablet]) await page.context().close();
});

test("a pupil moves to a shared tablet, and on to the list that the teacher imports and edits", async ({
  page: tablet,
  browser,
}) => {
  const [teacher, phone] = [await another(browser, { locale: "ja-JP" }), await another(browser)];
  const { groupId, code } = await newClass(teacher);
  const { list } = await importDeck(teacher, groupId, "Unit 1", Buffer.from("さくら,cherry\n"));
  await mutate(phone.request, "groups.join", { code, nickname: "Aki" });
  await teacher.goto(`/groups/${groupId}?tab=members`);
  await teacher.getByRole("button", { name: "「Aki」の復帰コード" }).click();
  const pass = await teacher
    .getByRole("dialog")
    .getByText(/^\w{4}-\w{4}-\w{4}$/)
    .innerText();
  await expectAccessible(teacher);
  await tablet.goto("/groups");
  await tablet.getByLabel("Code", { exact: true }).fill(pass.toLowerCase());
  await button(tablet, "Continue").click();
  await button(tablet, "Continue as Aki").click();
  await expect(tablet.getByRole("region", { name: "Who is using" })).toContainText("Aki");

  await openGame(tablet, `/play/${list}/practice`);
  await guess(tablet, "やすむ");
  const next = await importDeck(teacher, groupId, "Unit 2", DECK);
  await tablet.reload();
  await gameReady(tablet);
  await guess(tablet, "さくら");
  const reported = () => query(teacher.request, "groups.missedWords", { groupId });
  await expect.poll(async () => (await reported()).games).toBe(1);
  await button(tablet, "Next word").click();
  await expect(tablet).toHaveURL(`/play/${next.list}/practice`);
  await tablet.goto(`/play/${list}`);
  await expect(tablet).toHaveURL(`/play/${next.list}`);

  await teacher.goto(`/groups/${groupId}?tab=words`);
  await link(teacher, "クラスの単語を見る・編集する").click();
  await teacher.getByLabel("単語を追加").fill("先生");
  await button(teacher, "追加").click();
  await expect(teacher.getByRole("row", { name: /せんせい/ })).toContainText("teacher");
  await expectAccessible(teacher);

  await tablet.goto(`/groups/${groupId}`);
  await button(tablet, "Hand on").click();
  await expect(tablet.getByText("You aren’t in a group yet.")).toBeVisible();
  expect(await query(phone.request, "stats.overview", { list, kind: "practice" })).toMatchObject({
    won: 1,
  });
  for (const page of [teacher, phone]) await page.context().close();
});

test("a host whose phone is sideways can scroll to the last board of a large class", async ({
  page,
}) => {
  await page.setViewportSize({ width: 740, height: 360 });
  const { groupId, code } = await newClass(page);
  await importDeck(page, groupId, "N4", DECK);
  const { roundId } = await mutate(page.request, "rounds.create", {
    groupId,
    mode: "live",
    prompt: "meaning",
    words: WORDS.slice(0, 2),
  });
  for (let i = 1; i <= 52; i++) {
    const pupil = await request.newContext({ baseURL: process.env.E2E_URL });
    await mutate(pupil, "groups.join", { code, nickname: `Pupil ${i}` });
    await mutate(pupil, "rounds.attend", { roundId });
    await pupil.dispose();
  }
  await page.goto(`/rounds/${roundId}`);
  await button(page, "Start").click();
  await expect(button(page, "Show the answer")).toBeVisible();
  const boards = page.getByRole("listitem");
  await expect(page.getByText("and 4 more")).toBeVisible();
  await expect(boards).toHaveCount(48);
  await boards.first().hover();
  await page.mouse.wheel(0, 1000);
  await expect(boards.last()).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(page);
});
