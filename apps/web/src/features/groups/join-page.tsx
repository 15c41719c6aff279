"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { trpc } from "../../platform/api";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText } from "../../platform/text";
import { Button, ButtonLink } from "../../ui/button";
import { Page } from "../../ui/page";
import { ReportButton } from "../../ui/report/report-button";
import { SiteLinks } from "../../ui/site-links";
import { Failed, Loading } from "../../ui/states";
import { useGroupReasons } from "./group";
import { GroupForm, NameField } from "./group-form";
import { DoneButton } from "./shared-device";
import { wayInto } from "./way-in";

const useText = defineText({
  en: {
    title: "Join a group",
    lead: "Pick a name and you’re in. No email is needed.",
    nickname: "Your name",
    seen: "Members see this name and your games of the group’s puzzles.",
    seenInClass: "The class sees this name and your puzzles. The teacher sees your practice too.",
    join: "Join",
    already: (name: string) => `You are in this group as ${name}.`,
    open: "Open the group",
    notYou: "Not you? A browser holds one player. Use your own device, or a private window.",
    returning: "In this class already, on another device? Ask your teacher for a code.",
    signIn: "Have an account? Sign in first",
    enterCode: "Enter a code",
  },
  ja: {
    title: "グループに参加",
    lead: "名前を入れるだけで参加できます。メールアドレスはいりません。",
    nickname: "あなたの名前",
    seen: "この名前と、グループの問題の結果がメンバーに表示されます。",
    seenInClass: "この名前と問題の結果はクラスのみんなに、練習の結果は先生に表示されます。",
    join: "参加する",
    already: (name) => `「${name}」という名前で参加しています。`,
    open: "グループを開く",
    notYou:
      "ひとつのブラウザーで参加できるのは一人だけです。別の人は、自分の端末かプライベートウィンドウで開いてください。",
    returning: "別の端末で参加済みの人は、先生から復帰コードをもらってください。",
    signIn: "アカウントがある人は先にログイン",
    enterCode: "コードを入力する",
  },
});

/** Where an invitation's link or QR code leads. */
export function JoinPage({ code }: { code: string }) {
  const text = useText();
  const reasons = useGroupReasons();
  const router = useRouter();
  const [nickname, setNickname] = useState("");
  const { data: invite, error, refetch } = useQuery(trpc.groups.invite.queryOptions({ code }));
  const me = useQuery(trpc.account.me.queryOptions()).data;
  const join = useSingleMutation(
    trpc.groups.join.mutationOptions({
      onSuccess: async ({ groupId }) => router.replace(await wayInto(groupId)),
    }),
  );

  if (!invite) {
    return (
      <Page title={text.title}>
        {error ? (
          <Failed error={error} reasons={reasons} retry={refetch}>
            <ButtonLink href="/groups">{text.enterCode}</ButtonLink>
          </Failed>
        ) : (
          <Loading />
        )}
      </Page>
    );
  }
  if (invite.joined) {
    const { groupId } = invite.joined;
    return (
      <Page title={invite.name} lead={text.already(invite.joined.nickname)}>
        <Button variant="primary" onClick={async () => router.push(await wayInto(groupId))}>
          {text.open}
        </Button>
        <p className="text-sm text-soft">{text.notYou}</p>
        {invite.isClass && <DoneButton path={`/join/${code}`} />}
      </Page>
    );
  }
  return (
    <Page title={invite.name} lead={text.lead} actions={<ReportButton place={{ code }} />}>
      <div className="card">
        <GroupForm state={join} action={text.join} onSubmit={() => join.mutate({ code, nickname })}>
          <NameField
            kind="nickname"
            label={text.nickname}
            help={invite.isClass ? text.seenInClass : text.seen}
            value={nickname}
            onChange={setNickname}
          />
        </GroupForm>
      </div>
      {invite.isClass && (
        <p className="text-sm text-soft">
          {text.returning}{" "}
          <Link prefetch={false} className="link" href="/groups">
            {text.enterCode}
          </Link>
        </p>
      )}
      {me && !me.user && (
        <Link prefetch={false} className="link text-sm" href={`/account?next=/join/${code}`}>
          {text.signIn}
        </Link>
      )}
      <SiteLinks target="_blank" />
    </Page>
  );
}
