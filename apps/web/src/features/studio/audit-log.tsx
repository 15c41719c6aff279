"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { useState } from "react";
import { trpc } from "../../platform/api";
import { useListName } from "../../platform/lists";
import { useSettings } from "../../platform/settings";
import { defineText, formatDay } from "../../platform/text";
import { Button } from "../../ui/button";
import { SelectField } from "../../ui/fields";
import { useListFieldText } from "../../ui/list-fields";
import { useReportText } from "../../ui/report/text";
import { Empty } from "../../ui/states";
import { useListText } from "./list-text";
import { Loaded } from "./loaded";
import { shortId } from "./moderation/text";
import { useReleaseText } from "./release-notice";
import { useStudioText } from "./shared-text";
import { Time } from "./time";
import type { Admin, StudioList } from "./types";

type Entry = Admin["audit"]["entries"][number];
type Wording = Record<Exclude<Entry["action"], `draft.${string}`>, string>;
type Parts = Record<
  "player" | "subject" | "what" | "day" | "otherDay" | "settings" | "who" | "release",
  string
> &
  Pick<Entry, "version" | "restored">;

const useText = defineText({
  en: {
    list: "List",
    all: "All lists",
    empty: "Nothing has been changed yet.",
    operator: "The command line",
    deleted: "a deleted account",
    player: (id: string) => `player ${id}`,
    actions: (it: Parts): Wording => ({
      "list.create": "Created the list",
      "list.update": `Changed the settings (${it.settings})`,
      "list.retire": "Retired the list",
      "list.restore": "Brought the list back",
      "list.publish": `Published version ${it.version}`,
      "list.rollback": `Rolled back to version ${it.restored}, as version ${it.version}`,
      "list.release": it.release,
      "puzzle.unpin": `${it.what} lost its pin on ${it.day}, as it can no longer be an answer`,
      "word.reopen": `Reopened requests about ${it.what}`,
      "puzzle.look": `Looked at the answer of ${it.day}`,
      "puzzle.pin": `Pinned a word to ${it.day}`,
      "puzzle.swap": `Swapped ${it.day} and ${it.otherDay}`,
      "puzzle.redraw": `Redrew ${it.day}`,
      "word.block": `Blocked ${it.what}`,
      "word.unblock": `Unblocked ${it.what}`,
      "word.dismiss": `Dismissed requests about ${it.what}`,
      "admin.grant": `Made ${it.who} an admin`,
      "admin.revoke": `Removed ${it.who} as an admin`,
      "text.takeDown": `Took down a text of ${it.player} (${it.subject})`,
      "text.keep": `Kept a reported text of ${it.player} (${it.subject})`,
      "text.reopen": `Reopened the report on a text of ${it.player} (${it.subject})`,
      "player.suspend": `Suspended ${it.player}`,
      "player.restore": `Restored ${it.player}`,
      "player.takeDown": `Took down everything by ${it.player}`,
      "player.delete": `Deleted ${it.player}`,
    }),
  },
  ja: {
    list: "リスト",
    all: "すべて",
    empty: "操作の記録はまだありません。",
    operator: "コマンドライン",
    deleted: "削除されたアカウント",
    player: (id) => `プレイヤー ${id} `,
    actions: (it) => ({
      "list.create": "リストを作成しました",
      "list.update": `設定を変更しました（${it.settings}）`,
      "list.retire": "リストを終了しました",
      "list.restore": "リストを再開しました",
      "list.publish": `第${it.version}版を公開しました`,
      "list.rollback": `第${it.restored}版の内容に戻し、第${it.version}版として公開しました`,
      "list.release": it.release,
      "puzzle.unpin": `${it.what}が出題できなくなったため、${it.day}の指定が外れました`,
      "word.reopen": `${it.what}への要望を未対応に戻しました`,
      "puzzle.look": `${it.day}の答えを見ました`,
      "puzzle.pin": `${it.day}の答えを指定しました`,
      "puzzle.swap": `${it.day}と${it.otherDay}を入れ替えました`,
      "puzzle.redraw": `${it.day}の答えを引き直しました`,
      "word.block": `${it.what}の出題を停止しました`,
      "word.unblock": `${it.what}の出題停止を解除しました`,
      "word.dismiss": `${it.what}への要望を見送りました`,
      "admin.grant": `${it.who}を管理者にしました`,
      "admin.revoke": `${it.who}を管理者から外しました`,
      "text.takeDown": `${it.player}の${it.subject}を削除しました`,
      "text.keep": `通報された${it.player}の${it.subject}を、問題なしとしました`,
      "text.reopen": `${it.player}の${it.subject}への通報を、未対応に戻しました`,
      "player.suspend": `${it.player}を利用停止にしました`,
      "player.restore": `${it.player}の利用停止を解除しました`,
      "player.takeDown": `${it.player}の投稿をすべて削除しました`,
      "player.delete": `${it.player}を削除しました`,
    }),
  },
});

function LogEntry({ entry, list }: { entry: Entry; list: string | undefined }) {
  const [text, studio, lists] = [useText(), useStudioText(), useListText()];
  const describeRelease = useReleaseText();
  const fields = useListFieldText();
  const { subjects } = useReportText();
  const { locale } = useSettings();
  const { action, words = [], count = words.length } = entry;
  const date = (day?: string) => (day ? formatDay(day, locale) : "");
  const what = studio.some(words, count);
  const settings = [
    entry.name && `${lists.name}: ${entry.name}`,
    entry.visibility &&
      `${lists.visibility}: ${lists.visibilities[entry.visibility as StudioList["visibility"]]}`,
    entry.maxGuesses && `${fields.maxGuesses}: ${entry.maxGuesses}`,
  ];
  const parts = { ...entry, what, day: date(entry.day), otherDay: date(entry.otherDay) };
  const sentence = action.startsWith("draft.")
    ? studio.changes[action.slice("draft.".length) as keyof typeof studio.changes](what)
    : text.actions({
        ...parts,
        settings: settings.filter(Boolean).join(", "),
        release: entry.release ? describeRelease({ ...entry.release, held: words }) : "",
        who: entry.email ?? text.deleted,
        player: entry.email ?? text.player(shortId(entry.playerId ?? "")),
        subject: entry.subject ? subjects[entry.subject] : "",
      })[action as keyof Wording];
  const actor = entry.byOperator ? text.operator : (entry.actor ?? studio.someone);
  return (
    <li className="py-2.5 text-sm [overflow-wrap:anywhere]">
      <p>{sentence}</p>
      {entry.note && <p className="whitespace-pre-line border-l-2 pl-2">{entry.note}</p>}
      <p className="text-soft text-xs">
        {[!entry.release && actor, list].filter(Boolean).join(" · ")} · <Time at={entry.at} />
      </p>
    </li>
  );
}

export function AuditLog({ lists }: { lists: readonly StudioList[] }) {
  const text = useText();
  const { older } = useStudioText();
  const nameOf = useListName();
  const [list, setList] = useState("");
  const query = useInfiniteQuery(
    trpc.admin.audit.infiniteQueryOptions(
      { list: list || undefined },
      { getNextPageParam: (page) => page.next },
    ),
  );
  const names = new Map(lists.map((it) => [it.id, nameOf(it)]));
  return (
    <div className="flex max-w-3xl flex-col gap-3">
      <div className="sm:max-w-xs">
        <SelectField
          label={text.list}
          value={list}
          onChange={setList}
          options={[["", text.all], ...names]}
        />
      </div>
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]?.entries.length ? (
            <ol className="card divide-y py-1">
              {pages
                .flatMap((page) => page.entries)
                .map((entry) => (
                  <LogEntry key={entry.id} entry={entry} list={names.get(entry.list ?? "")} />
                ))}
            </ol>
          ) : (
            <Empty>{text.empty}</Empty>
          )
        }
      </Loaded>
      {query.hasNextPage && <Button onClick={() => query.fetchNextPage()}>{older}</Button>}
    </div>
  );
}
