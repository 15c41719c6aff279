import { dayIn } from "@itsumoji/core/calendar";
import { LOCALES, type Locale } from "@itsumoji/core/site";
import { z } from "zod";
import { download } from "../../platform/http/downloads";
import { id } from "../../platform/inputs";
import { perMinute } from "../../platform/limits";
import type { Platform } from "../../platform/platform";
import { asHost, membersOf, type OpenGroup, RESULT_NAMES } from "../groups";
import { isWaiting } from "./round";
import { type Standing, standingsOf } from "./standings";

const TEXT = {
  en: {
    title: "Gradebook",
    name: "Name",
    total: "Total",
    sheets: { solved: "Words solved", points: "Points" },
    round: (mode: string, words: number) => `${mode === "live" ? "Live" : "Homework"} (${words})`,
  },
  ja: {
    title: "成績表",
    name: "名前",
    total: "合計",
    sheets: { solved: "正解数", points: "得点" },
    round: (mode: string, words: number) => `${mode === "live" ? "ライブ" : "宿題"}（${words}問）`,
  },
};

/**
 * A sheet of words solved and one of points, each with a row for each pupil and a column for each
 * round that has begun. A cell is empty where the pupil was not in that round.
 */
async function gradebook(platform: Platform, group: OpenGroup, locale: Locale) {
  const text = TEXT[locale];
  const pupils = (await membersOf(platform, group)).filter(({ isTeacher }) => !isTeacher);
  const rounds = await platform.db.round.findMany({
    where: { groupId: group.id, opensAt: { not: null } },
    orderBy: [{ opensAt: "asc" }, { id: "asc" }],
  });
  const columns: {
    title: string;
    scores: Map<string, Pick<Standing, "solved" | "points"> | null>;
  }[] = [];
  for (const round of rounds.filter((it) => !isWaiting(it, platform.clock.now()))) {
    const given =
      (round.mode === "live" ? round.position : round.words.length) - round.skipped.length;
    const { players } = await standingsOf(platform, round);
    columns.push({
      title: `${dayIn(group.timeZone, round.opensAt ?? round.createdAt)} ${text.round(round.mode, given)}`,
      scores: new Map(
        players.map(({ id, games, solved, points }) => [
          id,
          games.some(Boolean) ? { solved, points } : null,
        ]),
      ),
    });
  }
  const sheet = (figure: "solved" | "points") => ({
    name: text.sheets[figure],
    widths: [20, ...columns.map(() => 12), 10],
    rows: [
      [text.name, ...columns.map(({ title }) => title), text.total],
      ...pupils.map(({ shown: { id, nickname } }) => {
        const scores = columns.map((column) => column.scores.get(id));
        const cells = scores.map((it) =>
          it === null ? RESULT_NAMES[locale].absent : (it?.[figure] ?? ""),
        );
        return [nickname, ...cells, scores.reduce((sum, it) => sum + (it?.[figure] ?? 0), 0)];
      }),
    ],
  });
  return platform.pool.run("writeXlsx", [[sheet("solved"), sheet("points")]]);
}

export const gradebookDownload = download(
  "/api/groups/:groupId/gradebook.xlsx",
  perMinute(10),
  z.object({ groupId: id, locale: z.enum(LOCALES).default("en") }),
  asHost(async (platform, group, { locale }: { locale: Locale }) => ({
    name: `${group.name} ${TEXT[locale].title} ${group.today}.xlsx` as const,
    content: await gradebook(platform, group, locale),
  })),
);
