"use client";

import { useQuery } from "@tanstack/react-query";
import { FileUp } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, trpc } from "../../platform/api";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText, grouped, plural } from "../../platform/text";
import { Button, ButtonLink } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm";
import { SelectField } from "../../ui/fields";
import { ListSelect } from "../../ui/list-select";
import { Section } from "../../ui/page";
import { Notice } from "../../ui/states";
import { Archive } from "./archive";
import { type Group, refetchGroups, useGroupReasons } from "./group";
import { GroupForm, NameField } from "./group-form";

const useText = defineText({
  en: {
    title: "Group",
    name: "Group’s name",
    listHelp: "The day’s board and the week’s table show the list that is chosen here.",
    pickList: "Pick a word list",
    zone: "Time zone",
    zoneHelp: "The group’s day runs from midnight to midnight here.",
    save: "Save",
    saved: "Saved.",
    lists: "Your class lists",
    listsHelp: "Only you, and the groups that you give a list to, can open it.",
    import: "Import words",
    words: (count: number) => plural(count, "word"),
    inUse: "In use",
    remove: "Delete",
    removeList: (name: string) => `Delete “${name}”?`,
    removeListConsequence:
      "Its words can’t be played or edited again. Its rounds’ results, and pupils’ games and missed words, are kept.",
    removeGroup: "Delete the group",
    removeQuestion: "Delete this group?",
    removeConsequence: "It is gone for every member. They keep their games, and you your lists.",
  },
  ja: {
    title: "グループ",
    name: "グループの名前",
    listHelp: "「日別」と「週間」には、ここで選んだリストの結果が表示されます。",
    pickList: "単語リストを選ぶ",
    zone: "タイムゾーン",
    zoneHelp: "グループの一日は、この地域の0時に切り替わります。",
    save: "保存",
    saved: "保存しました。",
    lists: "クラスの単語リスト",
    listsHelp: "開けるのは、あなたと、そのリストを使うグループのメンバーだけです。",
    import: "単語を取り込む",
    words: (count) => `${grouped(count)}語`,
    inUse: "使用中",
    remove: "削除",
    removeList: (name) => `「${name}」を削除しますか？`,
    removeListConsequence:
      "このリストの単語は、出題も編集もできなくなります。ラウンドの結果と、生徒の成績や間違えた単語は残ります。",
    removeGroup: "グループを削除",
    removeQuestion: "このグループを削除しますか？",
    removeConsequence: "メンバー全員が開けなくなります。各自の成績と、単語リストは残ります。",
  },
});

export function GroupSettings({ group }: { group: Group }) {
  const text = useText();
  const reasons = useGroupReasons();
  const router = useRouter();
  const groupId = group.id;
  // What has not been touched follows the group, which another teacher may be changing.
  const [changed, setChanged] = useState<{ name?: string; list?: string; timeZone?: string }>({});
  const set = (more: typeof changed) => setChanged({ ...changed, ...more });
  const { name, timeZone } = { ...group, ...changed };
  const list = changed.list ?? (group.awaitsWords ? undefined : group.list.id);
  const classLists = useQuery(trpc.groups.classLists.queryOptions()).data ?? [];
  const change = useSingleMutation(
    trpc.groups.change.mutationOptions({
      async onSuccess(_, sent) {
        await refetchGroups();
        // What was typed while the call was out stays.
        setChanged((now) =>
          Object.fromEntries(
            Object.entries(now).filter(([key, value]) => value !== sent[key as keyof typeof now]),
          ),
        );
      },
    }),
  );
  const isSaved = Object.keys(changed).length === 0;
  const zones = new Set([group.timeZone, ...Intl.supportedValuesOf("timeZone")].sort());

  return (
    <>
      <Section title={text.title}>
        <GroupForm
          state={change}
          action={text.save}
          onSubmit={() => change.mutate({ groupId, name, timeZone, list: changed.list })}
        >
          <NameField
            kind="title"
            label={text.name}
            value={name}
            onChange={(to) => set({ name: to })}
          />
          {list === undefined ? (
            <Button onClick={() => set({ list: group.list.id })}>{text.pickList}</Button>
          ) : (
            <ListSelect
              value={list}
              onChange={(to) => set({ list: to })}
              others={[...classLists, group.list]}
              help={text.listHelp}
            />
          )}
          <SelectField
            label={text.zone}
            help={text.zoneHelp}
            value={timeZone}
            onChange={(to) => set({ timeZone: to })}
            options={[...zones]}
          />
          {change.isSuccess && isSaved && <Notice tone="success">{text.saved}</Notice>}
        </GroupForm>
      </Section>
      <Section
        title={text.lists}
        actions={
          <ButtonLink small href={`/groups/${groupId}/import`}>
            <FileUp aria-hidden />
            {text.import}
          </ButtonLink>
        }
      >
        <p className="text-sm text-soft">{text.listsHelp}</p>
        <ul className="divide-y empty:hidden">
          {classLists.map((it) => (
            <li key={it.id} className="flex min-h-12 items-center gap-2">
              <span className="min-w-0 flex-1 [overflow-wrap:anywhere]">
                {it.name} <span className="text-sm text-soft">{text.words(it.words)}</span>
              </span>
              {it.inUse ? (
                <span className="badge">{text.inUse}</span>
              ) : (
                <ConfirmButton
                  small
                  aria-label={`${text.remove}: ${it.name}`}
                  question={text.removeList(it.name)}
                  consequence={text.removeListConsequence}
                  reasons={reasons}
                  onConfirm={() =>
                    api.groups.deleteList.mutate({ list: it.id }).then(refetchGroups)
                  }
                >
                  {text.remove}
                </ConfirmButton>
              )}
            </li>
          ))}
        </ul>
      </Section>
      {group.isClass && <Archive group={group} />}
      {group.isOwner && (
        <ConfirmButton
          variant="danger"
          className="self-end"
          question={text.removeQuestion}
          consequence={text.removeConsequence}
          reasons={reasons}
          onConfirm={async () => {
            await api.groups.delete.mutate({ groupId });
            router.replace("/groups");
          }}
        >
          {text.removeGroup}
        </ConfirmButton>
      )}
    </>
  );
}
