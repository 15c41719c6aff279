import { PASS_LENGTH } from "@itsumoji/core/site";
import { expect, test } from "vitest";
import { WRONG_PASSWORDS } from "../../platform/auth/attempts";
import { testSite } from "../../testing";
import { classOf, passFor } from "../../testing/rounds";
import { CARD_LENGTH } from "../groups/cards";
import { SIGNS } from "../groups/invite-code";

const site = await testSite();
const signIn = async (browser, email, password) =>
  (await browser.post("/api/auth/sign-in/email", { email, password })).status;

test("wrong passwords at a school's address do not shut out a browser that has signed in before", async () => {
  const { email, password, ...laptop } = await site.account();
  await laptop.post("/api/auth/sign-out", {});
  // The guesser's tablet is known too, but to their own account.
  const pupil = await site.account();
  for (let i = 0; i < 10; i++) expect(await signIn(pupil, email, `guess ${i}`)).toBe(401);
  expect(await signIn(pupil, email, password)).toBe(429);
  expect(await signIn(laptop, email, password)).toBe(200);

  // At the teacher's own laptop a guesser gets that browser's few tries, and no more.
  const { calls } = WRONG_PASSWORDS.fromAKnownBrowser;
  const tries = Array.from({ length: calls + 2 }, () => signIn(laptop, email, "a wrong guess"));
  expect((await Promise.all(tries)).filter((status) => status === 401)).toHaveLength(calls);
});

test("wrong codes at a school's address do not shut out a pupil who has a right one", async () => {
  const { teacher, groupId } = await classOf(site, ["Aki"]);
  const wrong = () => site.visitor().post("/api/trpc/groups.redeemPass", { code: "BCDF" });
  for (let i = 0; i < 5; i++) await Promise.all(Array.from({ length: 42 }, wrong));
  const pass = await passFor(teacher, groupId, "Aki");
  expect(await site.visitor().api.groups.redeemPass.mutate(pass)).toMatchObject({ groupId });
});

test("guessing a code is more hopeless with no limit than it was with 200 tries an hour", () => {
  const before = 200 / SIGNS.length ** 8;
  // Several times what a server can answer, from any number of addresses.
  const triesAnHour = 10_000 * 3600;
  expect(triesAnHour / SIGNS.length ** PASS_LENGTH).toBeLessThan(before);
  // Cards are always valid: a hundred thousand of them are harder to hit than one code was.
  expect((triesAnHour * 100_000) / SIGNS.length ** CARD_LENGTH).toBeLessThan(before);
});

test("known browsers add at most 50 wrong passwords to an account's 2,400 a day", () => {
  const aDay = ({ calls, seconds }) => (calls * 86_400) / seconds;
  const { fromAnywhere, fromAnAddress, fromKnownBrowsers } = WRONG_PASSWORDS;
  // A guesser who has none of the owner's browsers has exactly the tries that they had.
  expect([aDay(fromAnywhere), aDay(fromAnAddress)]).toEqual([2400, 960]);
  expect(aDay(fromKnownBrowsers) / aDay(fromAnywhere)).toBeLessThan(0.021);
});
