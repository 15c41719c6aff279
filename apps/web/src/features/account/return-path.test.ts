import { expect, test } from "vitest";
import { returnPath } from "./return-path";

test.each(["/", "/admin", "/groups/join?code=abc"])("a sign-in returns to %s", (path) => {
  expect(returnPath(path)).toBe(path);
});

test.each([
  "https://other.example",
  "//other.example",
  "/\\other.example",
  "/\t/other.example",
  "/.//other.example",
  "javascript:void 0",
])("a sign-in never leads on to %j", (path) => {
  expect(returnPath(path)).toBeUndefined();
});
