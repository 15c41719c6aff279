import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const at = (path: string) => new URL(`../../../../${path}`, import.meta.url);
const linesOf = (path: string) => readFileSync(at(path), "utf8").split("\n");

const rejected = linesOf("docs/japanese.md")
  .filter((line) => line.startsWith("| "))
  .slice(1)
  .flatMap((row) => {
    const [, , chosen = "", variants = ""] = row.split("|").map((cell) => cell.trim());
    return variants ? variants.split("、").map((variant) => ({ variant, chosen })) : [];
  });

const sources = ["apps/web/src", "apps/api/src", "packages/core/src/site"].flatMap((folder) =>
  readdirSync(at(folder), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|^testing|^generated/.test(file))
    .map((file) => `${folder}/${file}`),
);

test("the Japanese uses one name for one thing", () => {
  expect(rejected).toContainEqual({ variant: "毎日の問題", chosen: "今日の問題" });
  expect(sources).toContain("apps/web/src/features/game/text.ts");

  const found = [...sources, "README.ja.md"].flatMap((file) =>
    linesOf(file).flatMap((line, index) =>
      rejected
        .filter(({ variant }) => line.includes(variant))
        .map(({ variant, chosen }) => `${file}:${index + 1} has ${variant}: write ${chosen}`),
    ),
  );
  expect(found).toEqual([]);
});
