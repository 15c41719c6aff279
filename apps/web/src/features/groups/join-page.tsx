"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, type Outputs, trpc } from "../../platform/api";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText } from "../../platform/text";
import { Button, ButtonLink, Link } from "../../ui/button";
import { SelectField } from "../../ui/fields";
import { Page } from "../../ui/page";
import { ReportButton } from "../../ui/report/report-button";
import { SiteLinks } from "../../ui/site-links";
import { Notice, Pending } from "../../ui/states";
import { useGroupReasons } from "./group";
import { GroupForm, NameField } from "./group-form";
import { sendLastWork, startAfresh, wayInto } from "./way-in";
import { HandOnButton } from "./who-is-here";

const useText = defineText({
  en: {
    title: "Join a group",
    lead: "Pick a name and you’re in. No email is needed.",
    nickname: "Your name",
    pick: "Pick your name",
    noneFree: "Every name in this class has been picked.",
    seen: "Members see this name and your games of the group’s puzzles.",
    seenInClass: "The class sees this name and your puzzles. The teacher sees your practice too.",
    join: "Join",
    already: (name: string) => `You are in this group as ${name}.`,
    open: "Open the group",
    notYou: "Not you? A browser holds one player. Use your own device, or a private window.",
    notYouInClass: "Not you? Hand the device on, and then join.",
    areYou: (name: string) => `${name} has been using this device. Is that you?`,
    same: (name: string) => `Yes, I’m ${name}`,
    another: "No, I’m someone else",
    signedIn: (name: string) => `You will join with the account of ${name}, who is signed in here.`,
    passFor: (name: string) => `This code is for ${name}.`,
    passForTeacher: (name: string) => `This code is for the teacher ${name}.`,
    continueAs: (name: string) => `Continue as ${name}`,
    returning: "In this class already? Scan your card, or ask your teacher for a code.",
    signIn: "Have an account? Sign in first",
    enterCode: "Enter a code",
  },
  ja: {
    title: "グループに参加",
    lead: "名前を決めるだけで参加できます。メールアドレスはいりません。",
    nickname: "あなたの名前",
    pick: "名前を選んでください",
    noneFree: "名簿の名前は、すべて選ばれています。",
    seen: "この名前と、グループの問題の結果がメンバーに表示されます。",
    seenInClass: "この名前と問題の結果はクラスのみんなに、練習の結果は先生に表示されます。",
    join: "参加する",
    already: (name) => `「${name}」という名前で参加しています。`,
    open: "グループを開く",
    notYou:
      "ひとつのブラウザーで参加できるのは一人だけです。別の人は、自分の端末かプライベートウィンドウで開いてください。",
    notYouInClass: "別の人は、「次の人にわたす」を押してから参加してください。",
    areYou: (name) => `この端末は「${name}」さんが使っていました。本人ですか？`,
    same: (name) => `はい、${name}です`,
    another: "いいえ、別の人です",
    signedIn: (name) => `ログイン中の「${name}」さんのアカウントで参加します。`,
    passFor: (name) => `「${name}」さんのコードです。`,
    passForTeacher: (name) => `先生（${name}）用のコードです。`,
    continueAs: (name) => `「${name}」として続ける`,
    returning: "参加済みの人は、参加カードを読み取るか、先生から復帰コードをもらってください。",
    signIn: "アカウントがある人は先にログイン",
    enterCode: "コードを入力する",
  },
});

interface InviteProps {
  code: string;
  invite: Outputs["groups"]["invite"];
}

function Redeem({
  code,
  invite,
  passFor,
}: InviteProps & { passFor: { nickname: string; isTeacher: boolean } }) {
  const text = useText();
  const me = useQuery(trpc.account.me.queryOptions()).data;
  const redeem = useSingleMutation({
    async mutationFn() {
      await sendLastWork();
      const { groupId, isNewPlayer } = await api.groups.redeemPass.mutate({ code });
      const path = await wayInto(groupId);
      // A new page also opens a new live stream, which follows the pupil.
      if (isNewPlayer) await startAfresh(path);
      else location.replace(path);
    },
  });
  const { nickname, isTeacher } = passFor;
  return (
    <Page title={invite.name} lead={(isTeacher ? text.passForTeacher : text.passFor)(nickname)}>
      <GroupForm
        state={{ error: redeem.error, isPending: redeem.isPending || redeem.isSuccess }}
        action={text.continueAs(nickname)}
        onSubmit={() => redeem.mutate()}
      />
      {me?.user && redeem.error && <HandOnButton path={`/join/${code}`} />}
    </Page>
  );
}

function Join({ code, invite }: InviteProps) {
  const text = useText();
  const router = useRouter();
  const me = useQuery(trpc.account.me.queryOptions()).data;
  const [nickname, setNickname] = useState("");
  const [isSamePerson, setSamePerson] = useState<boolean>();
  const join = useSingleMutation({
    async mutationFn() {
      if (invite.lastHere) await sendLastWork();
      const { groupId, isNewPlayer } = await api.groups.join.mutate({
        code,
        nickname,
        isSamePerson: me?.user ? true : isSamePerson,
      });
      const path = await wayInto(groupId);
      if (isNewPlayer) await startAfresh(path);
      else router.replace(path);
    },
  });
  const { freeNames, lastHere, isClass } = invite;
  const help = isClass ? text.seenInClass : text.seen;
  return (
    <Page title={invite.name} lead={text.lead} actions={<ReportButton place={{ code }} />}>
      {me?.user && isClass && (
        <Notice>
          <div className="flex flex-wrap items-center justify-between gap-2">
            {text.signedIn(me.user.name)}
            <HandOnButton path={`/join/${code}`} />
          </div>
        </Notice>
      )}
      <div className="card flex flex-col gap-3">
        {lastHere && !me?.user && isSamePerson === undefined ? (
          <>
            <p>{text.areYou(lastHere)}</p>
            <Button onClick={() => setSamePerson(true)}>{text.same(lastHere)}</Button>
            <Button onClick={() => setSamePerson(false)}>{text.another}</Button>
          </>
        ) : freeNames?.length === 0 ? (
          <p>{text.noneFree}</p>
        ) : (
          <GroupForm state={join} action={text.join} onSubmit={() => join.mutate()}>
            {freeNames ? (
              <SelectField
                label={text.nickname}
                help={help}
                required
                value={nickname}
                onChange={setNickname}
                options={freeNames}
              >
                <option value="">{text.pick}</option>
              </SelectField>
            ) : (
              <NameField
                kind="nickname"
                label={text.nickname}
                help={help}
                value={nickname}
                onChange={setNickname}
              />
            )}
          </GroupForm>
        )}
      </div>
      {isClass && (
        <p className="text-sm text-soft">
          {text.returning}{" "}
          <Link className="link" href="/groups">
            {text.enterCode}
          </Link>
        </p>
      )}
      {me && !me.user && (
        <Link className="link text-sm" href={`/account?next=/join/${code}`}>
          {text.signIn}
        </Link>
      )}
      <SiteLinks target="_blank" />
    </Page>
  );
}

/** Where a group's link or code leads, and one person's code too. */
export function JoinPage({ code }: { code: string }) {
  const text = useText();
  const reasons = useGroupReasons();
  const router = useRouter();
  // Not kept: whose device this is, and which names are free, may have changed since.
  const query = useQuery(trpc.groups.invite.queryOptions({ code }, { gcTime: 0 }));
  const { data: invite, error, refetch } = query;

  if (!invite) {
    return (
      <Page title={text.title}>
        <Pending error={error} reasons={reasons} retry={refetch}>
          <ButtonLink href="/groups">{text.enterCode}</ButtonLink>
        </Pending>
      </Page>
    );
  }
  if (invite.passFor) return <Redeem code={code} invite={invite} passFor={invite.passFor} />;
  if (!invite.joined) return <Join code={code} invite={invite} />;
  const { groupId, nickname } = invite.joined;
  return (
    <Page title={invite.name} lead={text.already(nickname)}>
      <Button variant="primary" onClick={async () => router.push(await wayInto(groupId))}>
        {text.open}
      </Button>
      <p className="text-sm text-soft">{invite.isClass ? text.notYouInClass : text.notYou}</p>
      {invite.isClass && <HandOnButton path={`/join/${code}`} />}
    </Page>
  );
}
