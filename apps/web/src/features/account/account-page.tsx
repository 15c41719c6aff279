"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import { useState } from "react";
import { queryClient, trpc } from "../../platform/api";
import { defineText } from "../../platform/text";
import { ButtonLink } from "../../ui/button";
import { Page } from "../../ui/page";
import { Notice, Pending } from "../../ui/states";
import { isReliedOn, useGuest } from "./guest-here";
import { LinkOutcome } from "./link-outcome";
import { NewPassword } from "./reset-password";
import { returnPath } from "./return-path";
import { SignIn } from "./sign-in";
import { SignedIn } from "./signed-in";
import { YourData } from "./your-data";

const useText = defineText({
  en: {
    title: "Account",
    lead: "Keep your streak on every device.",
    welcome: "You’re signed in.",
    play: "Today’s puzzle",
    onward: "Continue",
  },
  ja: {
    title: "アカウント",
    lead: "ログインすると、どの端末でも続きを遊べます。",
    welcome: "ログインしました。",
    play: "今日の問題へ",
    onward: "続ける",
  },
});

export function AccountPage() {
  const text = useText();
  const router = useRouter();
  const query = useSearchParams();
  const { data: me, error, refetch } = useQuery(trpc.account.me.queryOptions());
  const [justSignedIn, setJustSignedIn] = useState(false);
  const guest = useGuest();
  const next = returnPath(query.get("next"));
  const [onward] = useState(next);
  const token = query.get("token");

  const notices = justSignedIn ? (
    <Notice tone="success">
      <span className="flex flex-wrap items-center justify-between gap-2">
        {text.welcome}
        <ButtonLink small variant="primary" href={onward ?? "/"}>
          {onward ? text.onward : text.play}
        </ButtonLink>
      </span>
    </Notice>
  ) : (
    me && <LinkOutcome site={me} />
  );

  function onSignedIn() {
    setJustSignedIn(true);
    // Someone who was set aside is named here first.
    if (next && !isReliedOn(queryClient.getQueryData(trpc.account.guest.queryKey())))
      router.replace(next);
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
            <SignIn
              site={me}
              returnTo={(!isReliedOn(guest) && next) || "/account"}
              onSignedIn={onSignedIn}
            />
            {guest?.isOwn && <YourData />}
          </>
        ) : (
          <Pending error={error} retry={refetch} />
        )}
      </Page>
    </div>
  );
}
