"use client";

import { defineText } from "../../platform/text";
import { Button, ButtonLink } from "../../ui/button";
import { OfflinePractice } from "../../ui/offline-practice";
import { Page } from "../../ui/page";

const useText = defineText({
  en: {
    title: "You’re offline",
    lead: "This page needs a connection. Practice and the solver work without one.",
    solver: "Solver",
    retry: "Try again",
  },
  ja: {
    title: "オフラインです",
    lead: "このページを開くにはインターネット接続が必要です。練習とソルバーは、オフラインでも使えます。",
    solver: "ソルバー",
    retry: "もう一度試す",
  },
});

/** The service worker shows this for any page that it has not kept. */
export default function OfflinePage() {
  const text = useText();
  return (
    <Page title={text.title} lead={text.lead}>
      <div className="flex flex-wrap gap-2">
        <OfflinePractice />
        <ButtonLink href="/solver">{text.solver}</ButtonLink>
        <Button onClick={() => location.reload()}>{text.retry}</Button>
      </div>
    </Page>
  );
}
