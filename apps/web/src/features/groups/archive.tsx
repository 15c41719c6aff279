"use client";

import { api } from "../../platform/api";
import { defineText } from "../../platform/text";
import { ConfirmButton } from "../../ui/confirm";
import { Section } from "../../ui/page";
import { type Group, refetchGroups, useGroupReasons } from "./group";

const useText = defineText({
  en: {
    title: "At the year’s end",
    running: {
      about: "An archived class keeps its results, and takes no more pupils, words or rounds.",
      action: "Archive the class",
      question: "Archive this class?",
      consequence: "Nothing is deleted, and you can bring it back.",
    },
    archived: {
      about: "This class is archived. Its results can be read and exported until you delete them.",
      action: "Bring it back",
      question: "Bring this class back?",
      consequence: "Its link works again, and you can set rounds.",
    },
    remove: "Delete the pupils’ data",
    removeQuestion: "Delete all the pupils’ data?",
    removeConsequence:
      "Their names, their games of your lists and rounds, and those words in their word books are deleted. It can’t be undone, so export the gradebook first. You keep your lists.",
  },
  ja: {
    title: "年度の終わりに",
    running: {
      about: "クラスを終了すると、結果は残したまま、参加や出題を止められます。",
      action: "クラスを終了",
      question: "このクラスを終了しますか？",
      consequence: "データは消えません。あとから再開もできます。",
    },
    archived: {
      about: "このクラスは終了しています。結果は、削除するまで見たり書き出したりできます。",
      action: "クラスを再開",
      question: "このクラスを再開しますか？",
      consequence: "リンクがまた使えるようになり、ラウンドも作れます。",
    },
    remove: "生徒のデータを削除",
    removeQuestion: "生徒のデータをすべて削除しますか？",
    removeConsequence:
      "生徒の名前、クラスのリストとラウンドのプレイ記録、単語帳にあるその単語を削除します。元には戻せません。先に成績表を書き出してください。単語リストは残ります。",
  },
});

export function Archive({ group }: { group: Group }) {
  const [text, reasons] = [useText(), useGroupReasons()];
  const { id: groupId, isArchived } = group;
  const { about, action, question, consequence } = isArchived ? text.archived : text.running;
  return (
    <Section title={text.title}>
      <p className="text-sm text-soft">{about}</p>
      <div className="flex flex-wrap gap-2">
        <ConfirmButton
          question={question}
          consequence={consequence}
          reasons={reasons}
          onConfirm={() =>
            api.groups.archive.mutate({ groupId, isArchived: !isArchived }).then(refetchGroups)
          }
        >
          {action}
        </ConfirmButton>
        {isArchived && group.isOwner && group.members.some(({ isTeacher }) => !isTeacher) && (
          <ConfirmButton
            variant="danger"
            question={text.removeQuestion}
            consequence={text.removeConsequence}
            reasons={reasons}
            onConfirm={() => api.groups.deletePupils.mutate({ groupId }).then(refetchGroups)}
          >
            {text.remove}
          </ConfirmButton>
        )}
      </div>
    </Section>
  );
}
