"use client";

import { useQuery } from "@tanstack/react-query";
import { Printer } from "lucide-react";
import { api, queryClient, trpc } from "../../platform/api";
import { sharedLink, sharedSite } from "../../platform/shared-link";
import { defineText } from "../../platform/text";
import { Button, ButtonLink } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm";
import { groupedCode, LocalAddressNotice, QrCode } from "../../ui/invitation";
import { Page } from "../../ui/page";
import { Empty, Pending } from "../../ui/states";
import { useGroupReasons } from "./group";

const useText = defineText({
  en: {
    title: "Pupils’ cards",
    about:
      "A pupil scans their card on any tablet, in any lesson, and is in this class under their own name. Whoever has a card can do so: give each only to its pupil, and don’t project this page.",
    print: "Print",
    back: "Back to the group",
    none: "The class has no pupils yet. Paste its roster under People.",
    replace: "Replace",
    question: (name: string) => `Replace the card of ${name}?`,
    consequence: "The old card stops working. Their results stay.",
  },
  ja: {
    title: "参加カード",
    about:
      "生徒は、どのタブレットでも自分のカードを読み取るだけで、自分の名前でクラスに入れます。カードがあればだれでも入れるので、本人にだけわたし、この画面は映さないでください。",
    print: "印刷",
    back: "グループに戻る",
    none: "まだ生徒がいません。「メンバー」で名簿を貼り付けてください。",
    replace: "作り直す",
    question: (name) => `${name}さんのカードを作り直しますか？`,
    consequence: "今のカードは使えなくなります。結果はそのまま残ります。",
  },
});

/** A sheet to print and cut up, with a card for each pupil. */
export function CardsPage({ groupId }: { groupId: string }) {
  const [text, reasons] = [useText(), useGroupReasons()];
  const group = useQuery(trpc.groups.get.queryOptions({ groupId })).data;
  const queryKey = [...trpc.groups.pathKey(), "cards", groupId];
  // A mutation, since it makes the cards that are missing, but safe to repeat.
  const query = useQuery({
    queryKey,
    queryFn: () => api.groups.issueCards.mutate({ groupId }),
    gcTime: 0,
  });
  const { data: cards, error, refetch } = query;

  async function replace(memberId: string) {
    queryClient.setQueryData(queryKey, await api.groups.issueCards.mutate({ groupId, memberId }));
  }

  return (
    <Page wide title={text.title}>
      <div className="flex flex-col gap-3 print:hidden">
        <p className="text-sm text-soft">{text.about}</p>
        {cards && <LocalAddressNotice />}
        <div className="flex flex-wrap gap-2">
          <Button variant="primary" disabled={!cards?.length} onClick={() => window.print()}>
            <Printer aria-hidden />
            {text.print}
          </Button>
          <ButtonLink href={`/groups/${groupId}?tab=members`}>{text.back}</ButtonLink>
        </div>
      </div>
      {!cards && <Pending error={error} reasons={reasons} retry={refetch} />}
      {cards?.length === 0 && <Empty>{text.none}</Empty>}
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(19rem,1fr))] gap-2 empty:hidden print:grid-cols-2">
        {cards?.map(({ memberId, nickname, code }) => (
          <li
            key={memberId}
            className="card flex break-inside-avoid items-center gap-2 p-2 print:border-dashed print:bg-[#fff] print:text-[#000]"
          >
            <div className="w-28 shrink-0">
              <QrCode url={sharedLink(`/join/${code}`)} />
            </div>
            <div className="flex min-w-0 flex-col items-start gap-0.5 text-xs [overflow-wrap:anywhere]">
              <p>{group?.name}</p>
              <bdi className="font-bold text-base">{nickname}</bdi>
              <p>{sharedSite().host}/groups</p>
              <p className="font-bold font-mono text-sm">{groupedCode(code)}</p>
              <ConfirmButton
                small
                className="print:hidden"
                aria-label={`${text.replace}: ${nickname}`}
                question={text.question(nickname)}
                consequence={text.consequence}
                reasons={reasons}
                onConfirm={() => replace(memberId)}
              >
                {text.replace}
              </ConfirmButton>
            </div>
          </li>
        ))}
      </ul>
    </Page>
  );
}
