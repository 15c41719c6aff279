"use client";

import { useQuery } from "@tanstack/react-query";
import { trpc } from "../../../platform/api";
import { listOptions } from "../../../platform/lists";
import { defineText } from "../../../platform/text";
import { ButtonLink } from "../../../ui/button";
import { Page } from "../../../ui/page";
import { Notice, Pending } from "../../../ui/states";
import { Units } from "./units";
import { Words } from "./words";

const useText = defineText({
  en: {
    title: "Your words",
    lead: "A change is saved at once. A puzzle that a pupil has already guessed at keeps its word.",
    back: "Back to the group",
    notYours: "Only a class’s teacher can edit its words.",
  },
  ja: {
    title: "単語の編集",
    lead: "変更はすぐに保存されます。生徒がすでに回答した問題だけは、単語が変わりません。",
    back: "グループに戻る",
    notYours: "単語を編集できるのは、クラスの先生だけです。",
  },
});

function ListWords({ id, limits }: { id: string; limits: { bytes: number; rows: number } }) {
  const { data: list, error, refetch } = useQuery(listOptions(id));
  if (list) {
    return (
      <>
        <Units list={list} limits={limits} />
        <Words ofClass list={list} />
      </>
    );
  }
  return <Pending error={error} retry={refetch} />;
}

/** The studio's table, for the list that a class is playing. */
export function ClassWords({ groupId }: { groupId: string }) {
  const text = useText();
  const { data: group, error, refetch } = useQuery(trpc.groups.get.queryOptions({ groupId }));
  const isTeacher = group?.hasOwnList && group.isHost;
  return (
    <Page
      wide
      title={isTeacher ? group.list.name : text.title}
      lead={isTeacher && text.lead}
      actions={
        <ButtonLink small href={`/groups/${groupId}?tab=words`}>
          {text.back}
        </ButtonLink>
      }
    >
      {!group && <Pending error={error} retry={refetch} />}
      {group &&
        (isTeacher ? (
          <ListWords id={group.list.id} limits={group.fileLimits} />
        ) : (
          <Notice>{text.notYours}</Notice>
        ))}
    </Page>
  );
}
