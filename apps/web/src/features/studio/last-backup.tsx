"use client";

import { useQuery } from "@tanstack/react-query";
import { trpc } from "../../platform/api";
import { defineText } from "../../platform/text";
import { Notice } from "../../ui/states";
import { Time } from "./time";

const useText = defineText({
  en: {
    last: "Last automatic backup: ",
    none: "No automatic backup has been made yet.",
    where: "Backups share the database’s disk. Copy the data folder’s “backups” to another.",
    overdue: "That is over two days ago. Check the server’s log, and that its disk has room.",
  },
  ja: {
    last: "最後の自動バックアップ：",
    none: "自動バックアップはまだありません。",
    where:
      "保存先はデータベースと同じディスクです。データフォルダーの「backups」を別の場所にもコピーしてください。",
    overdue: "2日以上たっています。サーバーのログとディスクの空きを確認してください。",
  },
});

export function LastBackup() {
  const text = useText();
  const { data } = useQuery(trpc.admin.lastBackup.queryOptions());
  if (!data) return null;
  if (!data.madeAt) return <p className="text-sm text-soft">{text.none}</p>;
  const lines = (
    <>
      {text.last}
      <Time at={data.madeAt} />
      <br />
      {data.isOverdue ? text.overdue : text.where}
    </>
  );
  if (data.isOverdue) return <Notice tone="error">{lines}</Notice>;
  return <p className="text-sm text-soft">{lines}</p>;
}
