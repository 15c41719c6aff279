import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { mailsTo } from "./mail";
import { itsumoji } from "./server";

async function dataOf(response) {
  expect(response.ok(), await response.text()).toBe(true);
  return (await response.json()).result.data;
}

/** Calls a procedure as the owner of a request context, such as `page.request`. */
export const mutate = async (request, path, input = {}) =>
  dataOf(await request.post(`/api/trpc/${path}`, { data: input }));

export const query = async (request, path, input) =>
  dataOf(
    await request.get(`/api/trpc/${path}`, { params: input && { input: JSON.stringify(input) } }),
  );

export async function signUp(request, name = "Player") {
  const account = { name, email: `${randomUUID()}@example.com`, password: randomUUID() };
  const headers = { origin: process.env.E2E_URL };
  const response = await request.post("/api/auth/sign-up/email", { data: account, headers });
  expect(response.ok(), await response.text()).toBe(true);
  return account;
}

export async function signIn(request, { email, password }) {
  const headers = { origin: process.env.E2E_URL };
  const response = await request.post("/api/auth/sign-in/email", {
    data: { email, password },
    headers,
  });
  expect(response.ok(), await response.text()).toBe(true);
}

export async function signUpAdmin(request) {
  const account = await signUp(request, "Curator");
  await expect.poll(() => mailsTo(account.email).length).toBe(1);
  await request.get(/http\S+/.exec(mailsTo(account.email)[0].text)[0], { maxRedirects: 0 });
  await itsumoji("admin", "grant", account.email);
  return account;
}
