import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { testSite } from "../../testing";

const site = await testSite();

const newcomer = () => ({
  name: "Aki",
  email: `${randomUUID()}@example.org`,
  password: "correct horse battery",
});
const signUp = (who) => site.visitor().post("/api/auth/sign-up/email", who);

/** The user is stored and the password is not. PostgreSQL's error quotes the row, hash and all. */
async function signUpCutShort(who) {
  await site.db.$executeRaw`ALTER TABLE "Account" ADD CONSTRAINT broken CHECK (false) NOT VALID`;
  const response = await signUp(who);
  await site.db.$executeRaw`ALTER TABLE "Account" DROP CONSTRAINT broken`;
  return response;
}

test("a database error in a sign-up is logged by its code, and never printed", async () => {
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  expect((await signUpCutShort(newcomer())).status).toBe(500);
  expect(printed).not.toHaveBeenCalled();
  expect(site.logs.join()).toContain('"sqlState":"23514"');
  expect(site.logs.join()).not.toContain("credential");
});

test("a sign-up that was cut short can be made again, and a whole one cannot", async () => {
  const who = newcomer();
  await signUpCutShort(who);
  expect((await signUp({ ...who, email: who.email.toUpperCase() })).status).toBe(200);
  expect((await signUp({ ...who, password: "another password" })).status).toBe(422);
  expect((await site.visitor().post("/api/auth/sign-in/email", who)).status).toBe(200);
});
