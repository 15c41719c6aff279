import { isDay } from "@itsumoji/core/calendar";
import { isWinning, readGrid } from "@itsumoji/core/game";
import { findBuiltInList, type Locale } from "@itsumoji/core/site";
import { SharedResult } from "../../features/game/shared-result";
import { previewMetadata, requestPreview } from "../site-metadata";

interface Props {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** Anyone can write this address, so each part is left out unless it is well formed. */
async function readResult({ searchParams }: Props) {
  const query = await searchParams;
  const [list = "", day = "", marks = ""] = ["list", "day", "marks"].map((name) =>
    String(query[name] ?? ""),
  );
  const grid = readGrid(marks);
  return {
    list: /^[\w-]{1,64}$/.test(list) ? list : undefined,
    day: isDay(day) ? day : undefined,
    grid,
    marks,
    wonIn: grid && isWinning({ marks: grid.at(-1) ?? [] }) ? grid.length : undefined,
  };
}

export async function generateMetadata(props: Props) {
  const { list = "", grid, marks, wonIn } = await readResult(props);
  const builtIn = findBuiltInList(list);
  const preview = { language: builtIn?.language, ...(await requestPreview()) };
  const puzzle = (locale: Locale) =>
    [builtIn?.names[locale] ?? preview.list?.name, preview.number && `#${preview.number}`]
      .filter(Boolean)
      .join(" ");
  return previewMetadata(
    preview,
    {
      en: {
        title:
          `${wonIn ? `Solved in ${wonIn}` : "Can you solve it?"} ${puzzle("en") && `· ${puzzle("en")}`}`.trim(),
        description: "Play the same puzzle, and see how you compare.",
      },
      ja: {
        title:
          `${wonIn ? `${wonIn}回目で正解！` : "この問題、解けますか？"} ${puzzle("ja")}`.trim(),
        description: "同じ問題に挑戦してみましょう。",
      },
    },
    grid && `/result/picture?marks=${marks}`,
  );
}

export default async function ResultPage(props: Props) {
  const { list, day, grid, wonIn } = await readResult(props);
  const preview = await requestPreview();
  return (
    <SharedResult
      list={list ? { id: list, name: preview?.list?.name } : undefined}
      day={day}
      number={preview?.number}
      grid={grid}
      wonIn={wonIn}
    />
  );
}
