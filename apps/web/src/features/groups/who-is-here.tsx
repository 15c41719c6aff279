"use client";

import { useQuery } from "@tanstack/react-query";
import { UserRound } from "lucide-react";
import { usePathname } from "next/navigation";
import { useState } from "react";
import { api, type Outputs, queryClient, trpc } from "../../platform/api";
import { signOut } from "../../platform/sign-out";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Confirm, ConfirmButton } from "../../ui/confirm";
import { useErrorText } from "../../ui/states";
import { useGroupReasons } from "./group";
import { sendLastWork, startAfresh } from "./way-in";

const useText = defineText({
  en: {
    who: "Who is using this device",
    handOn: "Hand on",
    question: "Hand this device to the next person?",
    consequence:
      "Your class keeps your place and results, and your teacher can give you a code to come back. What else was played here, such as a daily streak, a word book or a friends’ group, is lost.",
    moved: (name: string) => `${name} has gone on to another device.`,
    resume: (name: string) => `I’m ${name}`,
    areYou: (name: string) => `Are you ${name}?`,
    resumes: (name: string, group: string) =>
      `What you play in ${group} will count as ${name}’s. If you are someone else, hand the device on.`,
  },
  ja: {
    who: "この端末を使っている人",
    handOn: "次の人にわたす",
    question: "この端末を次の人にわたしますか？",
    consequence:
      "クラスでの名前と結果は残り、先生から復帰コードをもらえば戻れます。連続記録、単語帳、友だちのグループなど、この端末のほかの記録は消えます。",
    moved: (name) => `${name}さんは別の端末に移りました。`,
    resume: (name) => `${name}です`,
    areYou: (name) => `${name}さんですか？`,
    resumes: (name, group) =>
      `「${group}」での結果は、${name}さんのものになります。別の人は「次の人にわたす」を押してください。`,
  },
});

/** One press, unless that would lose something that the class does not keep. */
export function HandOnButton({ path = "/groups" }: { path?: string }) {
  const [text, errorText, reasons] = [useText(), useErrorText(), useGroupReasons()];
  const me = useQuery(trpc.account.me.queryOptions()).data;
  const [isAsking, setAsking] = useState(false);

  async function clear() {
    await api.groups.clearDevice.mutate();
    await startAfresh(path);
  }
  const press = useSingleMutation({
    async mutationFn() {
      if (me?.user) return signOut(me.playerId ?? undefined, path);
      await sendLastWork();
      if ((await api.groups.device.query()).losesMore) setAsking(true);
      else await clear();
    },
  });
  return (
    <>
      <Button small className="shrink-0" disabled={!me} onClick={() => press.mutate()}>
        {text.handOn}
      </Button>
      {press.error && (
        <p role="alert" className="w-full text-accent text-sm">
          {errorText(press.error, reasons)}
        </p>
      )}
      {isAsking && (
        <Confirm
          title={text.question}
          verb={text.handOn}
          reasons={() => reasons}
          action={clear}
          onClose={() => setAsking(false)}
        >
          <p>{text.consequence}</p>
        </Confirm>
      )}
    </>
  );
}

function Resume({ groupId, name, nickname }: Outputs["groups"]["device"]["places"][number]) {
  const [text, reasons] = [useText(), useGroupReasons()];
  return (
    <ConfirmButton
      small
      question={text.areYou(nickname)}
      consequence={text.resumes(nickname, name)}
      reasons={reasons}
      onConfirm={async () => {
        await api.groups.resumePlace.mutate({ groupId });
        await queryClient.invalidateQueries();
      }}
    >
      {text.resume(nickname)}
    </ConfirmButton>
  );
}

/** Stands above a class's pages, so that nobody plays in another pupil's name unawares. */
export function WhoIsHere({ list }: { list?: string }) {
  const text = useText();
  const path = usePathname();
  const all = useQuery(trpc.groups.device.queryOptions()).data?.places ?? [];
  const places = all.filter((it) => list === undefined || it.list === list);
  const asPupil = places.filter(({ isTeacher }) => !isTeacher);
  const place =
    places.find(({ groupId }) => path.includes(groupId)) ??
    asPupil.find(({ isHere }) => !isHere) ??
    asPupil[0];
  if (!place || place.isTeacher) return null;
  return (
    <section aria-label={text.who} className="border-b bg-wash">
      <div className="mx-auto flex max-w-2xl flex-wrap items-center justify-end gap-x-2 px-4 py-0.5 text-sm">
        <UserRound aria-hidden className="size-4 shrink-0 text-soft" />
        {place.isHere ? (
          <p className="min-w-0 flex-1 truncate">
            <bdi className="font-bold">{place.nickname}</bdi>
            <span className="text-soft"> · {place.name}</span>
          </p>
        ) : (
          <>
            <p className="min-w-48 flex-1 py-1">{text.moved(place.nickname)}</p>
            <Resume {...place} />
          </>
        )}
        <HandOnButton />
      </div>
    </section>
  );
}
