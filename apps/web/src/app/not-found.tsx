"use client";

import { defineText } from "../platform/text";
import { ButtonLink } from "../ui/button";
import { Page } from "../ui/page";

const useText = defineText({
  en: {
    title: "Page not found",
    lead: "The link may be mistyped or out of date.",
    home: "Today’s puzzle",
  },
  ja: {
    title: "ページが見つかりません",
    lead: "リンクが間違っているか、古くなっているようです。",
    home: "今日の問題へ",
  },
});

export default function NotFound() {
  const text = useText();
  return (
    <Page title={text.title} lead={text.lead}>
      <ButtonLink href="/" variant="primary" className="self-start">
        {text.home}
      </ButtonLink>
    </Page>
  );
}
