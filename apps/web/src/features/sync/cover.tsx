"use client";

import type { ReactNode } from "react";
import { useCover } from "../../platform/forget-player";
import { defineText } from "../../platform/text";
import { OfflinePractice } from "../../ui/offline-practice";
import { Page } from "../../ui/page";
import { Loading } from "../../ui/states";

const useText = defineText({
  en: {
    title: "Signed out on this device",
    lead: "The server can’t be reached. Your session there ends as soon as this site has a connection again.",
  },
  ja: {
    title: "この端末からログアウトしました",
    lead: "サーバーにつながりません。次につながったときに、サーバー側でもログアウトします。",
  },
});

/** Takes the whole app off the screen when its player leaves. */
export function Cover({ children }: { children: ReactNode }) {
  const text = useText();
  const cover = useCover();
  if (!cover) return children;
  if (cover === "leaving") return <Loading />;
  return (
    <Page title={text.title} lead={text.lead}>
      <OfflinePractice />
    </Page>
  );
}
