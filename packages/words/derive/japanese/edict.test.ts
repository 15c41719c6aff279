import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import iconv from "iconv-lite";
import { afterAll, expect, test } from "vitest";
import { readEdict } from "./edict";

const folder = mkdtempSync(join(tmpdir(), "edict-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(name, content) {
  writeFileSync(join(folder, name), content);
  return readEdict(join(folder, name));
}

const HEADER = "　？？？ /EDICT, a sample/\n";
const TEXT = `${HEADER}珈琲 [コーヒー] /(rK) (n) (uk) coffee/(P)/\n`;

test.each([
  ["edict", iconv.encode(TEXT, "euc-jp")],
  ["edict.gz", gzipSync(iconv.encode(TEXT, "euc-jp"))],
  ["edict.txt", TEXT.replaceAll("\n", "\r\n")],
])("reads %s by its path", (name, content) => {
  expect(read(name, content)).toMatchObject([
    {
      spelling: "珈琲",
      reading: "コーヒー",
      common: true,
      irregular: true,
      senses: [{ glosses: ["coffee"] }],
    },
  ]);
});

test.each([
  ["JMdict", '<?xml version="1.0"?>\n<JMdict/>', "does not start with EDICT's header"],
  ["edict2", `${HEADER}珈琲 [コーヒー(P)] /(n) coffee/EntL1/\n`, "is in the EDICT2 format"],
])("refuses %s, and says why", (name, content, reason) => {
  expect(() => read(name, content)).toThrow(reason);
});
