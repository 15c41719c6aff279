"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { api, trpc } from "../../platform/api";
import { leave } from "../../platform/forget-player";
import { sendAll } from "../../platform/outbox";
import { SLOW_MS, within } from "../../platform/patience";
import { useSettings } from "../../platform/settings";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm";
import { Dialog } from "../../ui/dialog";
import { groupedCode } from "../../ui/invitation";
import { Loading, Notice, useErrorText } from "../../ui/states";
import { refetchGroups, useGroupReasons } from "./group";

const useText = defineText({
  en: {
    passFor: (name: string) => `A code for ${name}`,
    howTo: (address: string) => `On the other device, open ${address} and enter it.`,
    about: (time: string) =>
      `It works once, until ${time}. It moves their place in this class, with its results, to that device until they press “I’m done”. It opens no account, and nothing outside the class.`,
    done: "I’m done",
    doneQuestion: "Clear this device for the next person?",
    doneConsequence:
      "Your class keeps your place and results, and your teacher can give you a code to come back. Anything else that was played here, such as a daily streak, is lost.",
    away: (group: string) => `Your place in ${group} is on another device.`,
    bringBack: "Bring it back here",
  },
  ja: {
    passFor: (name) => `「${name}」の復帰コード`,
    howTo: (address) => `別の端末で ${address} を開いて、入力します。`,
    about: (time) =>
      `${time}まで、1回だけ使えます。「使い終わった」を押すまで、その端末でこの生徒としてクラスに参加でき、結果も引き継がれます。本人のアカウントや、クラス以外の記録は開けません。`,
    done: "使い終わった",
    doneQuestion: "この端末を次の人にわたしますか？",
    doneConsequence:
      "クラスでの名前と結果は残り、先生から復帰コードをもらえば戻れます。連続記録など、この端末で遊んだほかの記録は消えます。",
    away: (group) => `「${group}」には、いま別の端末から参加しています。`,
    bringBack: "この端末に戻す",
  },
});

interface PassProps {
  groupId: string;
  member: { id: string; nickname: string };
  onClose(): void;
}

/** Makes and shows a pupil's one-time code. */
export function PassDialog({ groupId, member: { id: memberId, nickname }, onClose }: PassProps) {
  const [text, errorText, reasons] = [useText(), useErrorText(), useGroupReasons()];
  const { locale } = useSettings();
  const { mutate, data: pass, error } = useMutation(trpc.groups.issuePass.mutationOptions());
  useEffect(() => mutate({ groupId, memberId }), [mutate, groupId, memberId]);
  return (
    <Dialog title={text.passFor(nickname)} onClose={onClose}>
      {!pass && (error ? <Notice tone="error">{errorText(error, reasons)}</Notice> : <Loading />)}
      {pass && (
        <>
          <p role="status" className="text-center font-bold font-mono text-4xl tracking-wider">
            {groupedCode(pass.code)}
          </p>
          <p className="[overflow-wrap:anywhere]">{text.howTo(`${location.host}/groups`)}</p>
          <p className="text-sm text-soft">
            {text.about(new Date(pass.until).toLocaleTimeString(locale, { timeStyle: "short" }))}
          </p>
        </>
      )}
    </Dialog>
  );
}

async function clearDevice(path: string) {
  await within(SLOW_MS, sendAll()).catch(() => {});
  await leave(() => api.groups.clearDevice.mutate(), path);
}

/** For a pupil with no account. One who has an account signs out. */
export function DoneButton({ path = "/groups" }: { path?: string }) {
  const [text, reasons] = [useText(), useGroupReasons()];
  const me = useQuery(trpc.account.me.queryOptions()).data;
  if (!me || me.user) return null;
  return (
    <ConfirmButton
      small
      question={text.doneQuestion}
      consequence={text.doneConsequence}
      reasons={reasons}
      onConfirm={() => clearDevice(path)}
    >
      {text.done}
    </ConfirmButton>
  );
}

export function PlacesAway() {
  const [text, errorText, reasons] = [useText(), useErrorText(), useGroupReasons()];
  const places = useQuery(trpc.groups.placesAway.queryOptions()).data;
  const { mutate, error } = useSingleMutation(
    trpc.groups.bringBack.mutationOptions({ onSuccess: refetchGroups }),
    ({ groupId }) => groupId,
  );
  return places?.map(({ groupId, name }) => (
    <Notice key={groupId}>
      <div className="flex flex-wrap items-center justify-between gap-2">
        {error ? errorText(error, reasons) : text.away(name)}
        <Button small onClick={() => mutate({ groupId })}>
          {text.bringBack}
        </Button>
      </div>
    </Notice>
  ));
}
