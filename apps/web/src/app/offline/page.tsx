"use client";

import { useEffect } from "react";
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

const RETRY_MS = 5000;

/** Loads the page that was asked for, once the server answers. The worker keeps no copy of this file. */
async function reloadIfBack() {
  const response = await fetch("/robots.txt", { cache: "no-store" }).catch(() => undefined);
  if (!response?.ok) return;
  if (location.pathname === "/offline") location.replace("/");
  else location.reload();
}

/** The service worker shows this for any page that it has not kept. */
export default function OfflinePage() {
  const text = useText();
  useEffect(() => {
    // A server that comes back, unlike a network, fires no event.
    const timer = setInterval(reloadIfBack, RETRY_MS);
    addEventListener("online", reloadIfBack);
    return () => {
      clearInterval(timer);
      removeEventListener("online", reloadIfBack);
    };
  }, []);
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
