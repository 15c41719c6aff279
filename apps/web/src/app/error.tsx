"use client";

import { defineText } from "../platform/text";
import { Button } from "../ui/button";
import { Page } from "../ui/page";

const useText = defineText({
  en: {
    title: "This page couldn’t be shown",
    lead: "Your games are safe. Reload, or try again in a moment.",
    reload: "Reload",
  },
  ja: {
    title: "ページを表示できませんでした",
    lead: "ゲームの記録は消えていません。再読み込みするか、少し待ってからお試しください。",
    reload: "再読み込み",
  },
});

export default function ErrorPage() {
  const text = useText();
  return (
    <Page title={text.title} lead={text.lead}>
      <Button variant="primary" className="self-start" onClick={() => location.reload()}>
        {text.reload}
      </Button>
    </Page>
  );
}
