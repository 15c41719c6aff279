"use client";

import { useQuery } from "@tanstack/react-query";
import {
  BookMarked,
  CalendarDays,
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
import { defineText } from "../../platform/text";
import { Dialog } from "../../ui/dialog";
import { useCurrentList } from "./use-current-list";

const useText = defineText({
  en: {
    title: "Menu",
    today: "Today’s puzzle",
    practice: "Practice",
    archive: "Archive",
    four: "Four boards",
    adversary: "Adversary",
    challenge: "Challenge a friend",
    groups: "Groups and classes",
    words: "Word book",
    solver: "Solver",
    stats: "Stats",
    account: "Account",
    studio: "Studio",
  },
  ja: {
    title: "メニュー",
    today: "今日の問題",
    practice: "練習",
    archive: "過去問",
    four: "四面",
    adversary: "あまのじゃく",
    challenge: "挑戦状を送る",
    groups: "グループ",
    words: "単語帳",
    solver: "ソルバー",
    stats: "成績",
    account: "アカウント",
    studio: "スタジオ",
  },
});

export function MenuDialog({ onClose }: { onClose(): void }) {
  const text = useText();
  const list = useCurrentList();
  const isAdmin = useQuery(trpc.account.me.queryOptions()).data?.user?.role === "admin";
  const item = (name: keyof typeof text, href: string, Icon: LucideIcon) => (
    <li>
      <Link
        href={href}
        prefetch={false}
        onClick={onClose}
        className="flex h-full min-h-13 items-center gap-2 rounded-lg border bg-card px-3 font-medium text-sm hover:bg-wash"
      >
        <Icon aria-hidden className="size-5 shrink-0 text-accent" />
        {text[name]}
      </Link>
    </li>
  );
  return (
    <Dialog title={text.title} onClose={onClose}>
      <nav>
        <ul className="grid grid-cols-2 gap-2">
          {item("today", `/play/${list}`, Sun)}
          {item("practice", `/play/${list}/practice`, Repeat)}
          {item("four", `/play/${list}/four`, Grid2x2)}
          {item("adversary", `/play/${list}/adversary`, Drama)}
          {item("archive", `/play/${list}/archive`, CalendarDays)}
          {item("challenge", "/challenges", Send)}
          {item("groups", "/groups", UsersRound)}
          {item("words", "/words", BookMarked)}
          {item("solver", "/solver", Lightbulb)}
          {item("stats", `/stats?list=${list}`, ChartNoAxesColumn)}
          {item("account", "/account", UserRound)}
          {isAdmin && item("studio", "/admin", PencilRuler)}
        </ul>
      </nav>
    </Dialog>
  );
}
