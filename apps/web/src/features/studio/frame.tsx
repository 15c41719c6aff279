"use client";

import { useQuery } from "@tanstack/react-query";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { failureOf, trpc } from "../../platform/api";
import { defineText } from "../../platform/text";
import { ButtonLink, Link } from "../../ui/button";
import { Page } from "../../ui/page";
import { Empty } from "../../ui/states";
import { Loaded } from "./loaded";
import { useStudioText } from "./shared-text";
import type { StudioList } from "./types";

const useText = defineText({
  en: { signIn: "Sign in", why: "The studio is where admins look after the word lists." },
  ja: { signIn: "ログイン", why: "スタジオは、管理者が単語リストを管理する場所です。" },
});

/** Shows its content to admins, and to anyone else the way in. */
export function ForAdmins({ children }: { children(lists: StudioList[]): ReactNode }) {
  const text = useText();
  const { studio } = useStudioText();
  const path = usePathname();
  const query = useQuery(trpc.admin.lists.all.queryOptions());
  const { code } = failureOf(query.error);
  if (query.data && code !== "UNAUTHORIZED" && code !== "FORBIDDEN") return children(query.data);
  const signIn = (
    <ButtonLink variant="primary" href={`/account?next=${encodeURIComponent(path)}`}>
      {text.signIn}
    </ButtonLink>
  );
  return (
    <Page title={studio}>
      {code === "UNAUTHORIZED" ? (
        <Empty action={signIn}>{text.why}</Empty>
      ) : (
        <Loaded query={{ ...query, data: undefined }}>{() => null}</Loaded>
      )}
    </Page>
  );
}

interface TabsProps {
  label: string;
  tabs: readonly { href: string; label: string; current: boolean; badge?: ReactNode }[];
}

export function Tabs({ label, tabs }: TabsProps) {
  return (
    <nav aria-label={label} className="flex flex-wrap border-b">
      {tabs.map(({ href, label, current, badge }) => (
        <Link
          key={href}
          href={href}
          aria-current={current ? "page" : undefined}
          className={`-mb-px flex min-h-11 items-center justify-center gap-1 whitespace-nowrap border-b-2 px-1 text-sm max-sm:min-w-1/4 sm:px-4 ${current ? "border-accent font-bold" : "border-transparent text-soft hover:text-ink"}`}
        >
          {label}
          {badge}
        </Link>
      ))}
    </nav>
  );
}
