"use client";

import { useState } from "react";
import { failureOf, trpc } from "../../platform/api";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText, plural } from "../../platform/text";
import { Dialog } from "../../ui/dialog";
import { TextAreaField } from "../../ui/fields";
import { Notice } from "../../ui/states";
import { type Group, refetchGroups } from "./group";
import { GroupForm, NAME_LENGTHS } from "./group-form";

const useText = defineText({
  en: {
    title: "Roster",
    names: "Names, one on each line",
    help: "Paste them from a spreadsheet. Pupils then pick their own, and anyone with the link sees those that are left. A pupil who has joined keeps their place and results, whether or not they are listed.",
    save: (count: number) => (count ? `Save ${plural(count, "name")}` : "Use no roster"),
    tooLong: (name: string) => `“${name}” is longer than ${NAME_LENGTHS.nickname} characters.`,
    which: (name: string) => `The name is “${name}”.`,
  },
  ja: {
    title: "名簿",
    names: "名前（1行に1人）",
    help: "表計算ソフトから貼り付けられます。生徒は名簿から自分の名前を選びます。選ばれていない名前は、リンクを知っている人に表示されます。参加済みの生徒は、名簿になくても結果とともに残ります。",
    save: (count) => (count ? `${count}人を保存` : "名簿を使わない"),
    tooLong: (name) => `「${name}」は${NAME_LENGTHS.nickname}文字を超えています。`,
    which: (name) => `該当する名前：${name}`,
  },
});

export function RosterDialog({ group, onClose }: { group: Group; onClose(): void }) {
  const text = useText();
  const [typed, setTyped] = useState(() =>
    group.members.flatMap(({ isOnRoster, nickname }) => (isOnRoster ? nickname : [])).join("\n"),
  );
  // A row of several cells, such as a number and two names, is one name.
  const names = typed.split("\n").flatMap((line) => line.replace(/\s+/g, " ").trim() || []);
  const tooLong = names.find((name) => name.length > NAME_LENGTHS.nickname);
  const save = useSingleMutation(
    trpc.groups.setRoster.mutationOptions({ onSuccess: () => refetchGroups().then(onClose) }),
  );
  const { nickname } = (failureOf(save.error).detail ?? {}) as { nickname?: string };
  return (
    <Dialog title={text.title} onClose={onClose}>
      <GroupForm
        state={{ error: save.error, isPending: save.isPending || tooLong !== undefined }}
        action={text.save(names.length)}
        onSubmit={() => save.mutate({ groupId: group.id, names })}
      >
        <TextAreaField
          label={text.names}
          help={text.help}
          rows={8}
          maxLength={20_000}
          value={typed}
          onChange={setTyped}
        />
        {tooLong && <Notice tone="error">{text.tooLong(tooLong)}</Notice>}
        {nickname && <Notice>{text.which(nickname)}</Notice>}
      </GroupForm>
    </Dialog>
  );
}
