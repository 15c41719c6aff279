"use client";

import { useQuery } from "@tanstack/react-query";
import { KeyRound, Pencil } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, trpc } from "../../platform/api";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText } from "../../platform/text";
import { IconButton } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm";
import { Dialog } from "../../ui/dialog";
import { Section } from "../../ui/page";
import { Notice } from "../../ui/states";
import { type Group, refetchGroups, useGroupReasons } from "./group";
import { GroupForm, NameField } from "./group-form";
import { PassDialog } from "./shared-device";

const useText = defineText({
  en: {
    title: "Members",
    you: "You",
    owner: "Owner",
    rename: (name: string) => `Rename ${name}`,
    pass: (name: string) => `A code for ${name}, to use another device`,
    nickname: "Name",
    passHelp: "The key gives a pupil a code that restores their place on another device.",
    save: "Save",
    remove: "Remove",
    removeQuestion: (name: string) => `Remove ${name}?`,
    removeConsequence:
      "Their results leave the group’s tables. They can come back by the link unless you renew it.",
    leave: "Leave the group",
    leaveQuestion: "Leave this group?",
    leaves: "Your results leave its tables. You keep your own games and streak.",
    passesOn: "It passes to the member who has been in it longest.",
    ends: "It is deleted for everyone, since nobody can take it over.",
    guest: "Your place here is tied to this browser.",
    keep: "Make an account to keep it on any device.",
  },
  ja: {
    title: "メンバー",
    you: "あなた",
    owner: "オーナー",
    rename: (name) => `「${name}」の名前を変更`,
    pass: (name) => `「${name}」の復帰コード（別の端末用）`,
    nickname: "名前",
    passHelp: "鍵のボタンで、生徒が別の端末からクラスに戻るためのコードを出せます。",
    save: "保存",
    remove: "外す",
    removeQuestion: (name) => `「${name}」をグループから外しますか？`,
    removeConsequence:
      "この人の結果は表示されなくなります。リンクを作り直さないかぎり、再び参加できます。",
    leave: "退会する",
    leaveQuestion: "このグループを退会しますか？",
    leaves: "あなたの結果はグループに表示されなくなります。自分の成績や連続記録は残ります。",
    passesOn: "いちばん古くからいるメンバーがオーナーを引き継ぎます。",
    ends: "引き継げる人がいないため、グループは削除されます。",
    guest: "今は、このブラウザーからしかグループを開けません。",
    keep: "アカウントを作ると、どの端末からでも開けます。",
  },
});

type Member = Group["members"][number];

function Rename({ group, member, onClose }: { group: Group; member: Member; onClose(): void }) {
  const text = useText();
  const [nickname, setNickname] = useState(member.nickname);
  const rename = useSingleMutation(
    trpc.groups.renameMember.mutationOptions({ onSuccess: () => refetchGroups().then(onClose) }),
  );
  return (
    <Dialog title={text.rename(member.nickname)} onClose={onClose}>
      <GroupForm
        state={rename}
        action={text.save}
        onSubmit={() => rename.mutate({ groupId: group.id, memberId: member.id, nickname })}
      >
        <NameField kind="nickname" label={text.nickname} value={nickname} onChange={setNickname} />
      </GroupForm>
    </Dialog>
  );
}

export function Members({ group }: { group: Group }) {
  const text = useText();
  const reasons = useGroupReasons();
  const router = useRouter();
  const me = useQuery(trpc.account.me.queryOptions()).data;
  const [renamed, setRenamed] = useState<Member>();
  const [passFor, setPassFor] = useState<Member>();
  const groupId = group.id;
  const hasHeir = !group.isClass && group.members.length > 1;
  return (
    <>
      <Section title={text.title}>
        <ul className="divide-y">
          {group.members.map((member) => (
            <li key={member.id} className="flex min-h-12 items-center gap-1.5">
              <bdi className="min-w-0 [overflow-wrap:anywhere]">{member.nickname}</bdi>
              {member.isYou && <span className="badge">{text.you}</span>}
              {member.isOwner && <span className="badge">{text.owner}</span>}
              <span className="flex-1" />
              {group.isOwner && !member.isYou && (
                <ConfirmButton
                  small
                  className="shrink-0"
                  aria-label={`${text.remove}: ${member.nickname}`}
                  question={text.removeQuestion(member.nickname)}
                  consequence={text.removeConsequence}
                  reasons={reasons}
                  onConfirm={() =>
                    api.groups.removeMember
                      .mutate({ groupId, memberId: member.id })
                      .then(refetchGroups)
                  }
                >
                  {text.remove}
                </ConfirmButton>
              )}
              {group.isOwner && group.isClass && !member.isYou && (
                <IconButton
                  icon={KeyRound}
                  label={text.pass(member.nickname)}
                  onClick={() => setPassFor(member)}
                />
              )}
              {(group.isOwner || member.isYou) && (
                <IconButton
                  icon={Pencil}
                  label={text.rename(member.nickname)}
                  onClick={() => setRenamed(member)}
                />
              )}
            </li>
          ))}
        </ul>
        {group.isOwner && group.isClass && group.members.length > 1 && (
          <p className="text-soft text-xs">{text.passHelp}</p>
        )}
      </Section>
      {me && !me.user && (
        <Notice>
          {text.guest}{" "}
          <Link prefetch={false} className="link" href={`/account?next=/groups/${groupId}`}>
            {text.keep}
          </Link>
        </Notice>
      )}
      <ConfirmButton
        variant="danger"
        className="self-end"
        question={text.leaveQuestion}
        consequence={!group.isOwner ? text.leaves : hasHeir ? text.passesOn : text.ends}
        reasons={reasons}
        onConfirm={async () => {
          await api.groups.leave.mutate({ groupId });
          router.replace("/groups");
        }}
      >
        {text.leave}
      </ConfirmButton>
      {passFor && (
        <PassDialog groupId={groupId} member={passFor} onClose={() => setPassFor(undefined)} />
      )}
      {renamed && <Rename group={group} member={renamed} onClose={() => setRenamed(undefined)} />}
    </>
  );
}
