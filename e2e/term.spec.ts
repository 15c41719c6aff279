import { expect, test } from "@playwright/test";
import { mutate, query, signUp } from "./support/api";
import { expectAccessible } from "./support/axe";
import { DESKTOP, TIME_ZONE } from "./support/devices";
import { gameReady, guess } from "./support/game";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const tab = (page, name) => page.getByRole("radio", { name, exact: true });
const whoIsHere = (page) => page.getByRole("region", { name: "Who is using this device" });

test("two pupils of a roster share a tablet, and their teacher signs in on it", async ({
  page: tablet,
  browser,
}) => {
  test.slow();
  const teacher = await (await browser.newContext(DESKTOP)).newPage();
  const made = {
    name: "2A",
    nickname: "Sensei",
    list: "ja",
    timeZone: TIME_ZONE,
    awaitsWords: true,
  };
  const { groupId } = await mutate(teacher.request, "groups.create", made);
  await teacher.goto(`/groups/${groupId}`);
  await expect(teacher.getByText("This class has no words yet.")).toBeVisible();
  await expect(teacher.getByText("Your class lives in this browser alone.")).toBeVisible();
  const account = await signUp(teacher.request);
  const file = Buffer.from("さくら,cherry\n").toString("base64");
  const unit = { name: "Unit 1", language: "ja", length: "any", anyLetters: true, maxGuesses: 2 };
  await mutate(teacher.request, "groups.importList", { groupId, file, ...unit });
  const homework = { groupId, mode: "assigned", prompt: "meaning" };
  const { roundId } = await mutate(teacher.request, "rounds.create", homework);

  await teacher.goto(`/groups/${groupId}?tab=members`);
  await button(teacher, "Roster").click();
  await teacher.getByLabel("Names, one on each line").fill("1\tAki\n2\tBen\n\n3\tCho\n");
  await button(teacher, "Save 3 names").click();
  await expect(teacher.getByText("Not joined")).toHaveCount(3);
  const { inviteCode } = await query(teacher.request, "groups.get", { groupId });

  async function doHomework(name, ...guesses) {
    await tablet.goto(`/join/${inviteCode}`);
    await tablet.getByLabel("Your name").selectOption(name);
    await button(tablet, "Join").click();
    await tablet.getByRole("link", { name: /^Assigned/ }).click();
    await button(tablet, "Start").click();
    await gameReady(tablet);
    await guess(tablet, ...guesses);
    await expect(tablet.getByRole("link", { name: "See your results" })).toBeVisible();
    await expect(whoIsHere(tablet)).toContainText(name);
  }
  await doHomework("1 Aki", "あああ", "いいい");
  await button(tablet, "Hand on").click();
  await expect(tablet.getByText("You aren’t in a group yet.")).toBeVisible();
  await doHomework("2 Ben", "さくら");
  await expect(teacher.getByText("Not joined")).toHaveCount(1);

  await tablet.goto("/account");
  await tablet.getByLabel("Email").fill(account.email);
  await tablet.getByLabel("Password", { exact: true }).fill(account.password);
  await button(tablet, "Sign in").click();
  await expect(tablet.getByText("This browser was being used by 2 Ben (2A).")).toBeVisible();
  await button(tablet, "Sign out").click();
  await expect(tablet.getByText("This browser is being used by 2 Ben (2A).")).toBeVisible();

  await tab(teacher, "Progress").check();
  await expect(teacher.getByRole("row")).toHaveText([
    /さくら/,
    "1 Aki0/1×",
    "2 Ben1/1○",
    "3 Cho0/1–",
  ]);
  await expectAccessible(teacher);
  await button(teacher, "Assign a review of the weak words").click();
  await expect(teacher.getByText("The review is assigned.")).toBeVisible();

  await mutate(teacher.request, "rounds.end", { roundId });
  await teacher.goto(`/rounds/${roundId}`);
  await button(teacher, "Reopen").click();
  await teacher.getByRole("dialog").getByRole("combobox").selectOption("3 Cho");
  await button(teacher, "Save").click();
  await expect(teacher.getByRole("row", { name: /3 Cho/ })).toContainText("Closes");

  await teacher.goto(`/groups/${groupId}?tab=members`);
  await teacher.getByRole("link", { name: "Cards" }).click();
  const card = teacher.getByRole("listitem").filter({ hasText: "3 Cho" });
  const code = await card.getByText(/^(\w{4}-){3}\w{4}$/).innerText();
  await expectAccessible(teacher);
  await tablet.goto(`/join/${code}`);
  await button(tablet, "Continue as 3 Cho").click();
  await expect(whoIsHere(tablet)).toContainText("3 Cho");
  await expect(tablet.getByRole("link", { name: /^Assigned/ })).toHaveCount(2);
  await teacher.context().close();
});
