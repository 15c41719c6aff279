"use client";

import { fold } from "@itsumoji/core/language";
import { useQuery } from "@tanstack/react-query";
import { ChevronRight, Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { deviceTimeZone, trpc } from "../../platform/api";
import { useListName, usePublishedLists } from "../../platform/lists";
import { useSettings } from "../../platform/settings";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText, plural } from "../../platform/text";
import { Button, Link } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Choice, Form, TextField } from "../../ui/fields";
import { ListSelect } from "../../ui/list-select";
import { Page, Section } from "../../ui/page";
import { Empty, Pending } from "../../ui/states";
import { GroupForm, NameField } from "./group-form";

const useText = defineText({
  en: {
    title: "Groups and classes",
    lead: "Play the same word each day with friends or a class, and compare over the week.",
    create: "New group",
    none: "You aren’t in a group yet. Start one, or join with a link or code.",
    members: (count: number) => plural(count, "member"),
    isClass: "Class",
    isOwner: "Owner",
    haveCode: "Have a code?",
    code: "Code",
    next: "Continue",
    name: "Group’s name",
    nickname: "Your name in it",
    kind: "For",
    kinds: { friends: "Friends", class: "A class" },
    aboutClass: "A class has a teacher, who sees each pupil’s results. It stays a class.",
    archived: "Archived",
    guide: "The teacher’s guide",
    words: "Words",
    listed: "One of our lists",
    own: "My own",
    ownHelp: "Next, you import them from Excel, CSV or Anki, or paste them.",
    make: "Make the group",
  },
  ja: {
    title: "グループ・クラス",
    lead: "友だちやクラスのみんなと毎日同じことばを解いて、1週間の成績を比べましょう。",
    create: "グループを作る",
    none: "まだグループに参加していません。新しく作るか、リンクやコードで参加しましょう。",
    members: (count) => `${count}人`,
    isClass: "クラス",
    isOwner: "オーナー",
    haveCode: "コードで参加する",
    code: "参加コード",
    next: "次へ",
    name: "グループの名前",
    nickname: "グループでのあなたの名前",
    kind: "種類",
    kinds: { friends: "友だち", class: "クラス" },
    aboutClass:
      "クラスでは、先生が生徒一人ひとりの結果を見られます。あとから種類は変えられません。",
    archived: "終了",
    guide: "先生向けガイド",
    words: "出題することば",
    listed: "公開リスト",
    own: "自分の単語",
    ownHelp: "次の画面で、Excel・CSV・Ankiのファイルや貼り付けから取り込みます。",
    make: "作成する",
  },
});

function NewGroup({ onClose }: { onClose(): void }) {
  const text = useText();
  const router = useRouter();
  const usual = useSettings().list;
  const published = usePublishedLists();
  const [name, setName] = useState("");
  const [nickname, setNickname] = useState("");
  const [kind, setKind] = useState<"friends" | "class">("friends");
  const [source, setSource] = useState<"listed" | "own">("own");
  const isClass = kind === "class";
  const awaitsWords = isClass && source === "own";
  const [chosen, setChosen] = useState(usual);
  const list = (published?.find(({ id }) => id === chosen) ?? published?.[0])?.id ?? chosen;
  const create = useSingleMutation(
    trpc.groups.create.mutationOptions({
      onSuccess: ({ groupId }) =>
        router.push(`/groups/${groupId}${awaitsWords ? "/import" : "?tab=members"}`),
    }),
  );
  return (
    <Dialog title={text.create} onClose={onClose}>
      <GroupForm
        state={{ error: create.error, isPending: create.isPending || create.isSuccess }}
        action={text.make}
        onSubmit={() =>
          create.mutate({ name, nickname, list, isClass, awaitsWords, timeZone: deviceTimeZone() })
        }
      >
        <NameField kind="title" label={text.name} value={name} onChange={setName} />
        <NameField kind="nickname" label={text.nickname} value={nickname} onChange={setNickname} />
        <Choice label={text.kind} value={kind} onChange={setKind} options={text.kinds} />
        {isClass && (
          <>
            <p className="-mt-2 text-soft text-xs">{text.aboutClass}</p>
            <Choice
              label={text.words}
              value={source}
              onChange={setSource}
              options={{ own: text.own, listed: text.listed }}
            />
          </>
        )}
        {awaitsWords ? (
          <p className="text-sm text-soft">{text.ownHelp}</p>
        ) : (
          <ListSelect value={list} onChange={setChosen} />
        )}
      </GroupForm>
    </Dialog>
  );
}

function EnterCode() {
  const text = useText();
  const router = useRouter();
  const [typed, setTyped] = useState("");
  // A whole link may be pasted here too.
  const code = fold(typed)
    .replace(/^[^?]*\/|\?.*|[^a-z\d]/g, "")
    .toUpperCase();
  return (
    <Section title={text.haveCode}>
      <Form
        className="grid grid-cols-[1fr_auto] items-end gap-2"
        onSubmit={() => router.push(`/join/${code.slice(0, 64) || "-"}`)}
      >
        <TextField
          label={text.code}
          className="input font-mono uppercase"
          required
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          maxLength={200}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit">{text.next}</Button>
      </Form>
    </Section>
  );
}

export function GroupsPage() {
  const text = useText();
  const nameOf = useListName();
  const [isCreating, setCreating] = useState(false);
  const { data: groups, error, refetch } = useQuery(trpc.groups.mine.queryOptions());
  return (
    <Page title={text.title} lead={text.lead}>
      {!groups && <Pending error={error} retry={refetch} />}
      {groups?.length === 0 && <Empty>{text.none}</Empty>}
      {groups && groups.length > 0 && (
        <ul className="flex flex-col gap-2">
          {[...groups]
            .sort((a, b) => Number(a.isArchived) - Number(b.isArchived))
            .map((group) => (
              <li key={group.id}>
                <Link
                  href={`/groups/${group.id}`}
                  className="card flex items-center gap-2 py-3 hover:bg-wash"
                >
                  <span className="min-w-0 flex-1 [overflow-wrap:anywhere]">
                    <span className="block font-bold">{group.name}</span>
                    <span className="text-sm text-soft">
                      {!group.awaitsWords && `${nameOf(group.list)} · `}
                      {text.members(group.size)}
                    </span>
                  </span>
                  {group.isClass && (
                    <span className="badge">{group.isArchived ? text.archived : text.isClass}</span>
                  )}
                  {group.isOwner && <span className="badge">{text.isOwner}</span>}
                  <ChevronRight aria-hidden className="size-5 shrink-0 text-soft" />
                </Link>
              </li>
            ))}
        </ul>
      )}
      <Button variant="primary" onClick={() => setCreating(true)}>
        <Plus aria-hidden />
        {text.create}
      </Button>
      <EnterCode />
      <Link className="link self-start text-sm" href="/teaching">
        {text.guide}
      </Link>
      {isCreating && <NewGroup onClose={() => setCreating(false)} />}
    </Page>
  );
}
