"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import { useState } from "react";
import { trpc } from "../../platform/api";
import { defineText } from "../../platform/text";
import { ButtonLink } from "../../ui/button";
import { Page } from "../../ui/page";
import { Failed, Loading, Notice } from "../../ui/states";
import { AuthError } from "./auth";
import { Failure } from "./form";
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
    done: new Map([
      ["verified", "Your email address is confirmed."],
      ["reset", "Your new password is saved. Sign in with it."],
      ["signed-out", "You’re signed out, and nothing of the account is left in this browser."],
      ["deleted", "Everything has been deleted."],
    ]),
  },
  ja: {
    title: "アカウント",
    lead: "ログインすると、どの端末でも続きを遊べます。これまでの記録も引き継がれます。",
    welcome: "ログインしました。",
    play: "今日の問題へ",
    done: new Map([
      ["verified", "メールアドレスを確認しました。"],
      ["reset", "新しいパスワードを保存しました。ログインしてください。"],
      ["signed-out", "ログアウトしました。このブラウザーにアカウントのデータは残っていません。"],
      ["deleted", "すべてのデータを削除しました。"],
    ]),
  },
});

export function AccountPage() {
  const text = useText();
  const router = useRouter();
  const query = useSearchParams();
  const { data: me, error, refetch } = useQuery(trpc.account.me.queryOptions());
  const [justSignedIn, setJustSignedIn] = useState(false);
  const next = returnPath(query.get("next"));
  const [token, refused, done] = [query.get("token"), query.get("error"), query.get("done")];

  const notices = justSignedIn ? (
    <Notice tone="success">
      <span className="flex flex-wrap items-center justify-between gap-2">
        {text.welcome}
        <ButtonLink small variant="primary" href="/">
          {text.play}
        </ButtonLink>
      </span>
    </Notice>
  ) : refused ? (
    <Failure error={new AuthError(refused)} />
  ) : (
    done && text.done.has(done) && <Notice tone="success">{text.done.get(done)}</Notice>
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
        {token ? (
          <NewPassword token={token} />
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
