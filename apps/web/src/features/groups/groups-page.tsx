"use client";

import { fold } from "@itsumoji/core/language";
import { PASS_LENGTH } from "@itsumoji/core/site";
import { useQuery } from "@tanstack/react-query";
import { ChevronRight, Plus } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { deviceTimeZone, trpc } from "../../platform/api";
import { useListName } from "../../platform/lists";
import { useSettings } from "../../platform/settings";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText, plural } from "../../platform/text";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Choice, Field } from "../../ui/fields";
import { ListSelect } from "../../ui/list-select";
import { Page, Section } from "../../ui/page";
import { Empty, Failed, Loading, Notice, useErrorText } from "../../ui/states";
import { useGroupReasons } from "./group";
import { GroupForm, NameField } from "./group-form";
import { DoneButton, PlacesAway } from "./shared-device";
import { wayInto } from "./way-in";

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
    words: "Words",
    listed: "One of our lists",
    own: "My own, for a class",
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
    words: "出題することば",
    listed: "公開リスト",
    own: "自分の単語（クラス用）",
    ownHelp: "次の画面で、Excel・CSV・Ankiのファイルや貼り付けから取り込みます。",
    make: "作成する",
  },
});

function NewGroup({ onClose }: { onClose(): void }) {
  const text = useText();
  const router = useRouter();
  const usual = useSettings().list;
  const published = useQuery({ ...trpc.lists.all.queryOptions(), staleTime: 60_000 }).data;
  const [name, setName] = useState("");
  const [nickname, setNickname] = useState("");
  const [source, setSource] = useState<"listed" | "own">("listed");
  const [chosen, setChosen] = useState(usual);
  const list = (published?.find(({ id }) => id === chosen) ?? published?.[0])?.id ?? chosen;
  const create = useSingleMutation(
    trpc.groups.create.mutationOptions({
      onSuccess: ({ groupId }) =>
        router.push(`/groups/${groupId}${source === "own" ? "/import" : "?tab=members"}`),
    }),
  );
  return (
    <Dialog title={text.create} onClose={onClose}>
      <GroupForm
        state={{ error: create.error, isPending: create.isPending || create.isSuccess }}
        action={text.make}
        onSubmit={() => create.mutate({ name, nickname, list, timeZone: deviceTimeZone() })}
      >
        <NameField kind="title" label={text.name} value={name} onChange={setName} />
        <NameField kind="nickname" label={text.nickname} value={nickname} onChange={setNickname} />
        <Choice
          label={text.words}
          value={source}
          onChange={(to) => setSource(to)}
          options={(["listed", "own"] as const).map((value) => ({ value, label: text[value] }))}
        />
        {source === "listed" ? (
          <ListSelect value={list} onChange={setChosen} />
        ) : (
          <p className="text-sm text-soft">{text.ownHelp}</p>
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
  const [errorText, reasons] = [useErrorText(), useGroupReasons()];
  const redeem = useSingleMutation(
    trpc.groups.redeemPass.mutationOptions({
      onSuccess: async ({ groupId }) => router.push(await wayInto(groupId)),
    }),
  );
  return (
    <Section title={text.haveCode}>
      <form
        className="grid grid-cols-[1fr_auto] items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          if (code.length === PASS_LENGTH) redeem.mutate({ code });
          else router.push(`/join/${code.slice(0, 64) || "-"}`);
        }}
      >
        <Field label={text.code}>
          <input
            className="input font-mono uppercase"
            required
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            maxLength={200}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        <Button type="submit" disabled={redeem.isPending || redeem.isSuccess}>
          {text.next}
        </Button>
      </form>
      {redeem.error && <Notice tone="error">{errorText(redeem.error, reasons)}</Notice>}
    </Section>
  );
}

export function GroupsPage() {
  const text = useText();
  const nameOf = useListName();
  const [isCreating, setCreating] = useState(false);
  const { data: groups, error, refetch } = useQuery(trpc.groups.mine.queryOptions());
  return (
    <Page
      title={text.title}
      lead={text.lead}
      actions={groups?.some((it) => it.isClass && !it.isOwner) && <DoneButton />}
    >
      <PlacesAway />
      {!groups && (error ? <Failed error={error} retry={refetch} /> : <Loading />)}
      {groups?.length === 0 && <Empty>{text.none}</Empty>}
      {groups && groups.length > 0 && (
        <ul className="flex flex-col gap-2">
          {groups.map((group) => (
            <li key={group.id}>
              <Link
                prefetch={false}
                href={`/groups/${group.id}`}
                className="card flex items-center gap-2 py-3 hover:bg-wash"
              >
                <span className="min-w-0 flex-1 [overflow-wrap:anywhere]">
                  <span className="block font-bold">{group.name}</span>
                  <span className="text-sm text-soft">
                    {nameOf(group.list)} · {text.members(group.size)}
                  </span>
                </span>
                {group.isClass && <span className="badge">{text.isClass}</span>}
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
      {isCreating && <NewGroup onClose={() => setCreating(false)} />}
    </Page>
  );
}
