"use client";

import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { trpc } from "../../platform/api";
import { changeSettings, useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { ButtonLink } from "../../ui/button";

const MILESTONES = [3, 7, 14, 30, 50, 100, 200, 365];
const WORTH_KEEPING = 3;

/** Past the last milestone, each hundred and each year is one. */
const isMilestone = (days: number) =>
  MILESTONES.includes(days) || (days > 200 && (days % 100 === 0 || days % 365 === 0));

function nextMilestone(days: number): number {
  let next = days + 1;
  while (!isMilestone(next)) next++;
  return next;
}

export const useStreakText = defineText({
  en: {
    shared: (days: number) => `🔥 ${days}-day streak`,
    welcome: "Welcome back",
    extend: (days: number) => `Solve today’s word for a ${days}-day streak.`,
    days: (days: number) => `${days}-day streak`,
    reached: "A milestone!",
    toGo: (_: number, goal: number) => `Next goal: ${goal}`,
    offer: (days: number) =>
      `Your ${days}-day streak lives only in this browser. An account keeps it on any device.`,
    keep: "Keep it",
  },
  ja: {
    shared: (days) => `🔥 ${days}日連続`,
    welcome: "おかえりなさい",
    extend: (days) => `今日も正解すると、${days}日連続です。`,
    days: (days) => (days === 1 ? "連続記録スタート" : `${days}日連続`),
    reached: "達成おめでとう！",
    toGo: (days, goal) => `${goal}日まであと${days}日`,
    offer: (days) =>
      `${days}日の連続記録は、このブラウザでしか続けられません。アカウントを作ると、どの端末でも使えます。`,
    keep: "記録を残す",
  },
});

/** The streak as a seal, with the milestone that it has reached or is nearing. */
export function StreakSeal({ days }: { days: number }) {
  const text = useStreakText();
  const goal = nextMilestone(days);
  return (
    <p data-streak className="flex shrink-0 items-center gap-2 text-right text-soft text-xs">
      <span>
        <strong className="block text-ink">{text.days(days)}</strong>
        {isMilestone(days) ? text.reached : text.toGo(goal - days, goal)}
      </span>
      <span aria-hidden className="seal" data-milestone={isMilestone(days) || undefined}>
        {days}
      </span>
    </p>
  );
}

/** Over today's empty board, for a player who has a streak to keep. */
export function WelcomeBack({ list }: { list: string }) {
  const text = useStreakText();
  const days = useQuery(trpc.stats.record.queryOptions({ list })).data?.combined.currentStreak;
  if (!days) return null;
  return (
    <aside className="board-note pointer-events-none bottom-0 flex items-center gap-3 px-3 py-2 text-sm">
      <span aria-hidden className="seal">
        {days}
      </span>
      <p>
        <strong className="block">{text.welcome}</strong>
        {text.extend(days + 1)}
      </p>
    </aside>
  );
}

/** Offers a guest an account, on one screen only, once there is a streak to lose. */
export function AccountOffer({ days }: { days: number }) {
  const text = useStreakText();
  const { accountOffered } = useSettings();
  const me = useQuery(trpc.account.me.queryOptions()).data;
  const isDue = days >= WORTH_KEEPING && me?.user === null && !accountOffered;
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    if (!isDue) return;
    setShown(true);
    changeSettings({ accountOffered: true });
  }, [isDue]);
  if (!isShown || me?.user) return null;
  return (
    <aside className="flex items-center gap-3 rounded-xl bg-wash px-3 py-2 text-xs">
      <p className="flex-1">{text.offer(days)}</p>
      <ButtonLink small href="/account">
        {text.keep}
      </ButtonLink>
    </aside>
  );
}
