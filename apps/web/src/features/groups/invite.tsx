"use client";

import { api } from "../../platform/api";
import { sharedSite } from "../../platform/shared-link";
import { defineText, plural } from "../../platform/text";
import { ConfirmButton } from "../../ui/confirm";
import { groupedCode, Invitation } from "../../ui/invitation";
import { Section } from "../../ui/page";
import { type Group, refetchGroups } from "./group";

const useText = defineText({
  en: {
    title: "Invite",
    code: "Code: ",
    noCamera: (address: string) => `No camera? Open ${address} and enter this code.`,
    joined: (count: number) => `${plural(count, "person has", "people have")} joined`,
    renew: "Renew link",
    renewQuestion: "Renew the link?",
    renewConsequence: "The old link, QR code and code stop working. Members stay in the group.",
  },
  ja: {
    title: "招待",
    code: "参加コード：",
    noCamera: (address) => `カメラがないときは、${address} でこのコードを入力します。`,
    joined: (count) => `${count}人が参加しました`,
    renew: "リンクを作り直す",
    renewQuestion: "リンクを作り直しますか？",
    renewConsequence:
      "今のリンク・QRコード・参加コードは使えなくなります。参加済みのメンバーはそのままです。",
  },
});

/** The owner's ways of letting people in. */
export function Invite({ group }: { group: Group }) {
  const text = useText();
  if (!group.inviteCode) return null;
  const code = groupedCode(group.inviteCode);
  const caption = (
    <div className="-mt-2 text-center">
      <p className="font-bold font-mono text-[clamp(1.5rem,6vmin,4rem)] leading-tight tracking-wider">
        {code}
      </p>
      <p className="text-[clamp(0.875rem,2.2vmin,1.5rem)] text-soft [overflow-wrap:anywhere]">
        {text.noCamera(`${sharedSite().host}/groups`)}
      </p>
      <p role="status" className="font-bold text-[clamp(0.875rem,2.2vmin,1.5rem)]">
        {text.joined(
          group.members.filter((it) => !it.isFree && !it.isOwner && !it.isTeacher).length,
        )}
      </p>
    </div>
  );
  return (
    <Section title={text.title}>
      <Invitation path={`/join/${group.inviteCode}`} title={group.name} caption={caption} />
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="text-sm text-soft">
          {text.code}
          <span className="font-bold font-mono text-ink">{code}</span>
        </p>
        <ConfirmButton
          small
          question={text.renewQuestion}
          consequence={text.renewConsequence}
          onConfirm={() => api.groups.renewInvite.mutate({ groupId: group.id }).then(refetchGroups)}
        >
          {text.renew}
        </ConfirmButton>
      </div>
    </Section>
  );
}
