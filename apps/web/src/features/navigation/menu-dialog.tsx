"use client";

import { findBuiltInList } from "@itsumoji/core/site";
import { useQuery } from "@tanstack/react-query";
import {
  BookMarked,
  CalendarDays,
  ChartLine,
  ChartNoAxesColumn,
  Drama,
  Grid2x2,
  Lightbulb,
  type LucideIcon,
  PencilRuler,
  Repeat,
  Send,
  Sprout,
  UserRound,
  UsersRound,
} from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../../platform/api";
import { LOCAL_MODES, type LocalMode, MODES } from "../../platform/modes";
import { useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { Link } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { ReportButton } from "../../ui/report/report-button";
import { SiteLinks } from "../../ui/site-links";
import { TodaysPuzzles } from "./todays-puzzles";
import { useCurrentList } from "./use-current-list";

const useText = defineText({
  en: {
    title: "Menu",
    groups: {
      today: "Today’s puzzles",
      ways: "More ways to play",
      learning: "Learning",
      together: "Together",
    },
    archive: "Archive",
    challenge: "Challenge a friend",
    classes: "Groups and classes",
    learn: "Today’s words",
    words: "Word book",
    solver: "Solver",
    review: "Review a game",
    stats: "Stats",
    account: "Account",
    studio: "Studio",
  },
  ja: {
    title: "メニュー",
    groups: { today: "今日の問題", ways: "ほかの遊び方", learning: "学ぶ", together: "みんなで" },
    archive: "過去問",
    challenge: "挑戦状を送る",
    classes: "グループ",
    learn: "今日の単語",
    words: "単語帳",
    solver: "ソルバー",
    review: "振り返り",
    stats: "成績",
    account: "アカウント",
    studio: "スタジオ",
  },
});

const ICONS: Record<LocalMode, LucideIcon> = { practice: Repeat, four: Grid2x2, adversary: Drama };

function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="flex flex-col gap-1">
      <h3 className="font-bold text-soft text-xs">{title}</h3>
      {children}
    </section>
  );
}

export function MenuDialog({ onClose }: { onClose(): void }) {
  const text = useText();
  const { locale } = useSettings();
  const list = useCurrentList();
  const isAdmin = useQuery(trpc.account.me.queryOptions()).data?.user?.role === "admin";
  const items = (...links: (readonly [name: string, href: string, icon: LucideIcon] | false)[]) => (
    <ul className="grid grid-cols-2 gap-x-2">
      {links
        .filter((link) => link !== false)
        .map(([name, href, Icon]) => (
          <li key={href}>
            <Link
              href={href}
              onClick={onClose}
              className="-mx-1.5 flex h-full min-h-9 items-center gap-2 rounded-lg px-1.5 text-sm hover:bg-wash"
            >
              <Icon aria-hidden className="size-4.5 shrink-0 text-accent" />
              {name}
            </Link>
          </li>
        ))}
    </ul>
  );
  return (
    <Dialog title={text.title} onClose={onClose}>
      <nav className="flex flex-col gap-2.5">
        <Group title={text.groups.today}>
          <TodaysPuzzles current={list} onChoose={onClose} />
        </Group>
        <Group title={text.groups.ways}>
          {items(
            ...LOCAL_MODES.map(
              (mode) => [MODES[mode].names[locale], `/play/${list}/${mode}`, ICONS[mode]] as const,
            ),
            [text.archive, `/play/${list}/archive`, CalendarDays],
          )}
        </Group>
        <Group title={text.groups.learning}>
          {items(
            [text.learn, "/learn", Sprout],
            [text.words, "/words", BookMarked],
            [text.review, "/review", ChartLine],
            [text.solver, "/solver", Lightbulb],
          )}
        </Group>
        <Group title={text.groups.together}>
          {items([text.challenge, "/challenges", Send], [text.classes, "/groups", UsersRound])}
        </Group>
        <div className="border-t pt-1">
          {items(
            [text.stats, `/stats?list=${list}`, ChartNoAxesColumn],
            [text.account, "/account", UserRound],
            isAdmin && [text.studio, "/admin", PencilRuler],
          )}
        </div>
      </nav>
      <div className="-my-3 flex flex-wrap justify-center gap-x-4">
        <SiteLinks onClick={onClose} />
        {!findBuiltInList(list) && <ReportButton place={{ list }} />}
      </div>
    </Dialog>
  );
}
