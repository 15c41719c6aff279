"use client";

import { useQuery } from "@tanstack/react-query";
import { ClipboardList, KeyRound, Pencil, QrCode } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, trpc } from "../../platform/api";
import { Badges } from "../../ui/badges";
import { Button, ButtonLink, IconButton, Link } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm";
import { Section } from "../../ui/page";
import { Notice } from "../../ui/states";
import { type Group, refetchGroups, useGroupReasons } from "./group";
import { AddTeacher, EditMember } from "./member-dialogs";
import { useMembersText } from "./members-text";
import { PassDialog } from "./pass-dialog";
import { RosterDialog } from "./roster-dialog";

function MemberRow({ group, member }: { group: Group; member: Group["members"][number] }) {
  const [text, reasons] = [useMembersText(), useGroupReasons()];
  const [dialog, setDialog] = useState<"pass" | "edit">();
  const onClose = () => setDialog(undefined);
  const groupId = group.id;
  const { nickname, isYou, isOwner, isTeacher, isFree } = member;
  const isInCharge = isTeacher ? group.isOwner : group.isHost;
  const kind = !group.isClass ? "friends" : group.hasRoster || isFree ? "roster" : "class";
  const badges = [
    isYou && text.you,
    isOwner ? text.owner : isTeacher && text.teacher,
    isFree && text.notCome,
    group.isHost && group.hasRoster && !isTeacher && !member.isOnRoster && text.unlisted,
  ];
  return (
    <li className="flex min-h-12 items-center gap-1.5">
      <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-1.5 py-1">
        <bdi className="min-w-0 [overflow-wrap:anywhere]">{nickname}</bdi>
        <Badges items={badges} />
      </span>
      {isInCharge && !isYou && (
        <ConfirmButton
          small
          className="shrink-0"
          aria-label={`${text.remove}: ${nickname}`}
          question={text.removeQuestion(nickname)}
          consequence={text.removes[kind]}
          reasons={reasons}
          onConfirm={async () => {
            // With no roster, they could come back as a new guest under another name.
            const renewsInvite = kind === "class";
            await api.groups.removeMember.mutate({ groupId, memberId: member.id, renewsInvite });
            await refetchGroups();
          }}
        >
          {text.remove}
        </ConfirmButton>
      )}
      {isInCharge && group.isClass && (!isTeacher || isFree) && (
        <IconButton icon={KeyRound} label={text.pass(nickname)} onClick={() => setDialog("pass")} />
      )}
      {(group.isHost || (isYou && !group.hasRoster)) && (
        <IconButton icon={Pencil} label={text.rename(nickname)} onClick={() => setDialog("edit")} />
      )}
      {dialog === "pass" && <PassDialog groupId={groupId} member={member} onClose={onClose} />}
      {dialog === "edit" && <EditMember group={group} member={member} onClose={onClose} />}
    </li>
  );
}

export function Members({ group }: { group: Group }) {
  const [text, reasons] = [useMembersText(), useGroupReasons()];
  const router = useRouter();
  const me = useQuery(trpc.account.me.queryOptions()).data;
  const [dialog, setDialog] = useState<"roster" | "teacher">();
  const onClose = () => setDialog(undefined);
  const groupId = group.id;
  const teaches = group.isClass && group.isHost;
  const hasHeir = group.members.some(
    ({ isYou, isTeacher, isFree }) => !isYou && !isFree && (isTeacher || !group.isClass),
  );
  const asMember = group.hasRoster && !teaches ? text.leavesPlace : text.leaves;
  const asOwner = !hasHeir ? text.ends : group.isClass ? text.passesToTeacher : text.passesOn;
  return (
    <>
      <Section
        title={text.title}
        actions={
          teaches &&
          !group.isArchived && (
            <div className="flex flex-wrap gap-2">
              <Button small onClick={() => setDialog("roster")}>
                <ClipboardList aria-hidden />
                {text.roster}
              </Button>
              {group.members.some(({ isTeacher }) => !isTeacher) && (
                <ButtonLink small href={`/groups/${groupId}/cards`}>
                  <QrCode aria-hidden />
                  {text.cards}
                </ButtonLink>
              )}
            </div>
          )
        }
      >
        <ul className="divide-y">
          {group.members.map((member) => (
            <MemberRow key={member.id} group={group} member={member} />
          ))}
        </ul>
        {teaches && group.members.length > 1 && (
          <p className="text-soft text-xs">{text.passHelp}</p>
        )}
        {teaches && group.isOwner && !group.isArchived && (
          <Button small className="self-start" onClick={() => setDialog("teacher")}>
            {text.addTeacher}
          </Button>
        )}
      </Section>
      {me && !me.user && !teaches && (
        <Notice>
          {text.guest}{" "}
          <Link className="link" href={`/account?next=/groups/${groupId}`}>
            {text.keep}
          </Link>
        </Notice>
      )}
      <ConfirmButton
        variant="danger"
        className="self-end"
        question={text.leaveQuestion}
        consequence={group.isOwner ? asOwner : asMember}
        reasons={reasons}
        onConfirm={async () => {
          await api.groups.leave.mutate({ groupId });
          router.replace("/groups");
        }}
      >
        {text.leave}
      </ConfirmButton>
      {dialog === "roster" && <RosterDialog group={group} onClose={onClose} />}
      {dialog === "teacher" && <AddTeacher group={group} onClose={onClose} />}
    </>
  );
}
