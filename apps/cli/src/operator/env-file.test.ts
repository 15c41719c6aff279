import { expect, test } from "vitest";
import { InputError } from "../input-error";
import { readEnvFile } from "./env-file";

const read = (text) => Object.fromEntries(readEnvFile(text));

test.each(["\n  \n", "\r\n\t\r\n", "\n\u3000\n", "\n  # a note\n", "\n\t", "\r", "\n#C=3\n"])(
  "a setting after %j is kept",
  (between) => expect(read(`A=1${between}B=2\n#D=4`)).toEqual({ A: "1", B: "2" }),
);

test.each([
  ["A=", ""],
  ["export A = two words # a note", "two words"],
  ["A=before#after", "before"],
  ['A="pass#word" # a note', "pass#word"],
  ["A=' spaced '", " spaced "],
  ["A=O'Neil School", "O'Neil School"],
  ['A="C:\\Users\\nancy\\My site"', "C:\\Users\\nancy\\My site"],
  ['A="Our School" <words@example.org>', '"Our School" <words@example.org>'],
  ['A="two\r\nlines"', "two\nlines"],
  ["A=first\nA=last", "last"],
])("%j gives %j", (line, value) => {
  expect(read(`${line}\r\nB="x"`)).toEqual({ A: value, B: "x" });
});

test.each(["set SECRET=hush", '$env:SECRET="hush"', "SECRET: hush", "hush"])(
  "the line %j is refused by its number alone",
  (line) => {
    expect(() => read(`A=1\r\n\r\n${line}\r\nB=2`)).toThrow(
      new InputError(".env, line 3: write NAME=value, or begin a comment with #"),
    );
  },
);
