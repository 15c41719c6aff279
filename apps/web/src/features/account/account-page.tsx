"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import { useState } from "react";
import { trpc } from "../../platform/api";
import { defineText } from "../../platform/text";
import { ButtonLink } from "../../ui/button";
import { Page } from "../../ui/page";
import { Failed, Loading, Notice } from "../../ui/states";
import { LinkOutcome } from "./link-outcome";
import { NewPassword } from "./reset-password";
import { returnPath } from "./return-path";
import { SignIn } from "./sign-in";
import { SignedIn } from "./signed-in";
import { YourData } from "./your-data";

const useText = defineText({
  en: {
    title: "Account",
    lead: "Keep your streak on every device. The games that you have played here come with you.",
    welcome: "You’re signed in.",
    play: "Today’s puzzle",
  },
  ja: {
    title: "アカウント",
    lead: "ログインすると、どの端末でも続きを遊べます。これまでの記録も引き継がれます。",
    welcome: "ログインしました。",
    play: "今日の問題へ",
  },
});

export function AccountPage() {
  const text = useText();
  const router = useRouter();
  const query = useSearchParams();
  const { data: me, error, refetch } = useQuery(trpc.account.me.queryOptions());
  const [justSignedIn, setJustSignedIn] = useState(false);
  const next = returnPath(query.get("next"));
  const token = query.get("token");

  const notices = justSignedIn ? (
    <Notice tone="success">
      <span className="flex flex-wrap items-center justify-between gap-2">
        {text.welcome}
        <ButtonLink small variant="primary" href="/">
          {text.play}
        </ButtonLink>
      </span>
    </Notice>
  ) : (
    me && <LinkOutcome site={me} />
  );

  function onSignedIn() {
    setJustSignedIn(true);
    if (next) router.replace(next);
    else history.replaceState(null, "", "/account");
    scrollTo(0, 0);
  }

  if (me?.user && !token)
    return <SignedIn title={text.title} site={me} user={me.user} notices={notices} />;
  return (
    <div className="mx-auto w-full max-w-md">
      <Page title={text.title} lead={me && !token && text.lead}>
        {me && token ? (
          <NewPassword token={token} sendsMail={me.mail} />
        ) : me ? (
          <>
            {notices}
            <SignIn site={me} returnTo={next ?? "/account"} onSignedIn={onSignedIn} />
            {me.playerId && <YourData />}
          </>
        ) : error ? (
          <Failed error={error} retry={refetch} />
        ) : (
          <Loading />
        )}
      </Page>
    </div>
  );
}
