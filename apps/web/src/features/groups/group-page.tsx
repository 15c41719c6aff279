"use client";

import { isDay } from "@itsumoji/core/calendar";
import { useQuery } from "@tanstack/react-query";
import { UserRoundPlus } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ComponentType, useState } from "react";
import { isTemporary, trpc } from "../../platform/api";
import { useListName } from "../../platform/lists";
import { defineText, plural } from "../../platform/text";
import { Button, ButtonLink } from "../../ui/button";
import { Choice } from "../../ui/fields";
import { Page } from "../../ui/page";
import { ReportButton } from "../../ui/report/report-button";
import { Notice, Pending } from "../../ui/states";
import { GuestTeacherNotice, NoWordsYet } from "./class-notices";
import { DayBoard } from "./day-board";
import { useGroupReasons } from "./group";
import { GroupSettings } from "./group-settings";
import { Invite } from "./invite";
import { Members } from "./members";
import { MissedWords } from "./missed-words";
import { Progress } from "./progress";
import { WeekTable } from "./week-table";
import { WordsLink } from "./words-link";

const useText = defineText({
  en: {
    title: "Group",
    all: "Your groups",
    members: (count: number) => plural(count, "member"),
    invite: "Invite",
    edit: "See and edit the class’s words",
    archived: "Archived",
    show: "Show",
    tabs: {
      day: "Day",
      week: "Week",
      rounds: "Rounds",
      progress: "Progress",
      words: "Words",
      members: "People",
      settings: "Settings",
    },
    stale: "No connection. This is how things last stood.",
    retired: "This group’s word list was retired. Its owner can pick another under Settings.",
  },
  ja: {
    title: "グループ",
    all: "グループの一覧",
    members: (count) => `${count}人`,
    invite: "招待",
    edit: "クラスの単語を見る・編集する",
    archived: "終了",
    show: "表示",
    tabs: {
      day: "日別",
      week: "週間",
      rounds: "ラウンド",
      progress: "学習状況",
      words: "ことば",
      members: "メンバー",
      settings: "設定",
    },
    stale: "通信できません。最後に読み込んだ内容を表示しています。",
    retired: "この単語リストは公開を終了しました。オーナーは「設定」で別のリストを選べます。",
  },
});

const MEMBERS_TABS = ["day", "week", "rounds", "progress", "members"] as const;
const OWNERS_TABS = ["day", "week", "rounds", "progress", "words", "members", "settings"] as const;

/**
 * The tab and the date. They are copied to the address, so that a reload keeps them, but not read
 * back from it: that lags, and a pressed tab would spring back for a moment.
 */
function useView() {
  const query = useSearchParams();
  const [view, setView] = useState({ tab: query.get("tab") ?? "", day: query.get("day") ?? "" });
  function show(change: Partial<typeof view>) {
    const next = { ...view, ...change };
    setView(next);
    const chosen = Object.entries(next).filter(([, value]) => value !== "");
    history.replaceState(null, "", `?${new URLSearchParams(chosen)}`);
  }
  return [view, show] as const;
}

interface GroupPageProps {
  groupId: string;
  Rounds: ComponentType<{ groupId: string; canCreate: boolean; isBrief: boolean }>;
}

export function GroupPage({ groupId, Rounds }: GroupPageProps) {
  const text = useText();
  const reasons = useGroupReasons();
  const nameOf = useListName();
  const [view, show] = useView();
  const { data, error, refetch } = useQuery(trpc.groups.get.queryOptions({ groupId }));
  // Someone who has just been removed keeps nothing on the screen.
  const group = error && !isTemporary(error) ? undefined : data;

  if (!group) {
    return (
      <Page title={text.title}>
        <Pending error={error} reasons={reasons} retry={refetch}>
          <ButtonLink href="/groups">{text.all}</ButtonLink>
        </Pending>
      </Page>
    );
  }

  const tabs = (group.isHost ? OWNERS_TABS : MEMBERS_TABS).filter(
    (it) => it !== "progress" || group.isClass,
  );
  const tab = tabs.find((it) => it === view.tab) ?? "day";
  const asked = view.day;
  const day = isDay(asked) && asked >= group.firstDay && asked < group.today ? asked : group.today;
  const dated = { group, day, onDay: (to: string) => show({ day: to < group.today ? to : "" }) };
  return (
    <Page
      title={group.name}
      wide={tab === "progress" && group.isHost}
      lead={[
        !group.awaitsWords && nameOf(group.list),
        text.members(group.members.length),
        group.isArchived && text.archived,
      ]
        .filter(Boolean)
        .join(" · ")}
      actions={
        group.isHost &&
        !group.isArchived && (
          <Button small onClick={() => show({ tab: "members" })}>
            <UserRoundPlus aria-hidden />
            {text.invite}
          </Button>
        )
      }
    >
      <GuestTeacherNotice group={group} />
      {/* They do not fit across a phone, so they make two rows. */}
      <div
        className={
          tabs.length > 6
            ? "max-[32rem]:[&_label]:basis-[22%]"
            : tabs.length > 5
              ? "max-[28rem]:[&_label]:basis-[30%]"
              : undefined
        }
      >
        <Choice
          hideLabel
          label={text.show}
          value={tab}
          onChange={(to) => show({ tab: to })}
          options={text.tabs}
          only={tabs}
        />
      </div>
      {error && <Notice>{text.stale}</Notice>}
      {group.list.retired && <Notice>{text.retired}</Notice>}
      {tab === "members" && !group.isArchived && <Invite group={group} />}
      {tab === "members" && <Members group={group} />}
      {group.awaitsWords ? (
        tab !== "members" && tab !== "settings" && <NoWordsYet group={group} />
      ) : (
        <>
          {(tab === "rounds" || tab === "day") && (
            <Rounds
              groupId={groupId}
              canCreate={group.isHost && !group.isArchived}
              isBrief={tab === "day"}
            />
          )}
          {tab === "day" && <DayBoard {...dated} />}
          {tab === "progress" && <Progress group={group} />}
          {tab === "week" && <WeekTable {...dated} />}
          {tab === "words" && group.hasOwnList && <WordsLink group={group} label={text.edit} />}
          {tab === "words" && <MissedWords group={group} />}
        </>
      )}
      {tab === "settings" && <GroupSettings group={group} />}
      <ReportButton place={{ groupId }} className="self-end" />
    </Page>
  );
}
