"use client";

import { useState } from "react";
import { api, trpc } from "../../platform/api";
import { useSingleMutation } from "../../platform/single-mutation";
import { ConfirmButton } from "../../ui/confirm";
import { Dialog } from "../../ui/dialog";
import { SelectField } from "../../ui/fields";
import { type Group, refetchGroups, useGroupReasons } from "./group";
import { GroupForm, NameField } from "./group-form";
import { useMembersText } from "./members-text";
import { PassDialog } from "./pass-dialog";

interface DialogProps {
  group: Group;
  onClose(): void;
}

export function EditMember({
  group,
  member,
  onClose,
}: DialogProps & { member: Group["members"][number] }) {
  const [text, reasons] = [useMembersText(), useGroupReasons()];
  const [nickname, setNickname] = useState(member.nickname);
  const done = () => refetchGroups().then(onClose);
  const rename = useSingleMutation(trpc.groups.renameMember.mutationOptions({ onSuccess: done }));
  const place = { groupId: group.id, memberId: member.id };
  const isTaken = group.hasRoster && !member.isTeacher && !member.isFree;
  const free = group.members.filter((it) => it.isFree && it.isOnRoster).map((it) => it.nickname);
  return (
    <Dialog title={text.rename(member.nickname)} onClose={onClose}>
      <GroupForm
        state={rename}
        action={text.save}
        onSubmit={() => rename.mutate({ ...place, nickname })}
      >
        <NameField kind="nickname" label={text.nickname} value={nickname} onChange={setNickname} />
        {isTaken && free.length > 0 && (
          <SelectField
            label={text.match}
            value={free.includes(nickname) ? nickname : ""}
            onChange={(to) => setNickname(to || member.nickname)}
            options={free}
          >
            <option value="">–</option>
          </SelectField>
        )}
      </GroupForm>
      {isTaken && (
        <ConfirmButton
          question={text.freeQuestion(member.nickname)}
          consequence={text.freeConsequence}
          reasons={reasons}
          onConfirm={() => api.groups.freePlace.mutate(place).then(done)}
        >
          {text.free}
        </ConfirmButton>
      )}
    </Dialog>
  );
}

export function AddTeacher({ group, onClose }: DialogProps) {
  const text = useMembersText();
  const [nickname, setNickname] = useState("");
  const add = useSingleMutation(
    trpc.groups.addTeacher.mutationOptions({ onSuccess: refetchGroups }),
  );
  if (add.data) {
    const member = { id: add.data.memberId, nickname, isTeacher: true, isYou: false };
    return <PassDialog groupId={group.id} member={member} onClose={onClose} />;
  }
  return (
    <Dialog title={text.addTeacher} onClose={onClose}>
      <GroupForm
        state={add}
        action={text.getCode}
        onSubmit={() => add.mutate({ groupId: group.id, nickname })}
      >
        <NameField
          kind="nickname"
          label={text.teachersName}
          help={text.teacherHelp}
          value={nickname}
          onChange={setNickname}
        />
      </GroupForm>
    </Dialog>
  );
}
