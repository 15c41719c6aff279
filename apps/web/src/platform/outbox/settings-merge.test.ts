import { expect, test } from "vitest";
import { toSend } from "./settings-merge";

test("at sign-in the account's choices win, and this browser's fill the gaps", () => {
  const here = { theme: "light", hard: true, list: "en", introduced: true };
  expect(toSend(undefined, here, { theme: "dark" })).toEqual({ hard: true, list: "en" });
});

test("a change made offline is sent without undoing one made elsewhere meanwhile", () => {
  const agreed = { theme: "light", hard: false };
  const here = { theme: "light", hard: true };
  expect(toSend(agreed, here, { theme: "dark", hard: false })).toEqual({ hard: true });
});

test("nothing is sent that the account already has", () => {
  expect(toSend({ hard: false }, { hard: true }, { hard: true })).toEqual({});
});
