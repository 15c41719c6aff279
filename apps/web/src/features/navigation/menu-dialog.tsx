"use client";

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
  Sun,
  UserRound,
  UsersRound,
} from "lucide-react";
import Link from "next/link";
import { trpc } from "../../platform/api";
import { BUILT_IN_SHAPES } from "../../platform/lists";
import { LOCAL_MODES, type LocalMode, MODES } from "../../platform/modes";
import { useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { Dialog } from "../../ui/dialog";
import { ReportButton } from "../../ui/report/report-button";
import { SiteLinks } from "../../ui/site-links";
import { useCurrentList } from "./use-current-list";

const useText = defineText({
  en: {
    title: "Menu",
    today: "Today’s puzzle",
    archive: "Archive",
    challenge: "Challenge a friend",
    groups: "Groups and classes",
    words: "Word book",
    solver: "Solver",
    review: "Review a game",
    stats: "Stats",
    account: "Account",
    studio: "Studio",
  },
  ja: {
    title: "メニュー",
    today: "今日の問題",
    archive: "過去問",
    challenge: "挑戦状を送る",
    groups: "グループ",
    words: "単語帳",
    solver: "ソルバー",
    review: "振り返り",
    stats: "成績",
    account: "アカウント",
    studio: "スタジオ",
  },
});

const ICONS: Record<LocalMode, LucideIcon> = { practice: Repeat, four: Grid2x2, adversary: Drama };

export function MenuDialog({ onClose }: { onClose(): void }) {
  const text = useText();
  const { locale } = useSettings();
  const list = useCurrentList();
  const isAdmin = useQuery(trpc.account.me.queryOptions()).data?.user?.role === "admin";
  const item = (name: string, href: string, Icon: LucideIcon) => (
    <li key={href}>
      <Link
        href={href}
        prefetch={false}
        onClick={onClose}
        className="flex h-full min-h-13 items-center gap-2 rounded-lg border bg-card px-3 font-medium text-sm hover:bg-wash"
      >
        <Icon aria-hidden className="size-5 shrink-0 text-accent" />
        {name}
      </Link>
    </li>
  );
  return (
    <Dialog title={text.title} onClose={onClose}>
      <nav>
        <ul className="grid grid-cols-2 gap-2">
          {item(text.today, `/play/${list}`, Sun)}
          {LOCAL_MODES.map((mode) =>
            item(MODES[mode].names[locale], `/play/${list}/${mode}`, ICONS[mode]),
          )}
          {item(text.archive, `/play/${list}/archive`, CalendarDays)}
          {item(text.challenge, "/challenges", Send)}
          {item(text.groups, "/groups", UsersRound)}
          {item(text.words, "/words", BookMarked)}
          {item(text.solver, "/solver", Lightbulb)}
          {item(text.review, "/review", ChartLine)}
          {item(text.stats, `/stats?list=${list}`, ChartNoAxesColumn)}
          {item(text.account, "/account", UserRound)}
          {isAdmin && item(text.studio, "/admin", PencilRuler)}
        </ul>
      </nav>
      <div className="-my-2 flex flex-wrap justify-center gap-x-4">
        <SiteLinks onClick={onClose} />
        {!BUILT_IN_SHAPES.has(list) && <ReportButton place={{ list }} />}
      </div>
    </Dialog>
  );
}
