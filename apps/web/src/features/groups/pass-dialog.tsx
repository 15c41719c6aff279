"use client";

import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { trpc } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { sharedLink, sharedSite } from "../../platform/shared-link";
import { defineText } from "../../platform/text";
import { Dialog } from "../../ui/dialog";
import { groupedCode, QrCode } from "../../ui/invitation";
import { ErrorNotice, Loading } from "../../ui/states";
import { type Group, useGroupReasons } from "./group";

const useText = defineText({
  en: {
    passFor: (name: string) => `A code for ${name}`,
    howTo: (address: string, time: string) =>
      `On the other device, scan this, or open ${address} and enter the code. It works once, until ${time}.`,
    pupil:
      "That device is then this pupil’s in this class. It opens no account, and nothing outside the class.",
    teacher: "Whoever uses it becomes a teacher of this class. Show it to nobody else.",
    own: "That browser then has your classes, lists and games, as this one does. Show it to nobody else.",
  },
  ja: {
    passFor: (name) => `「${name}」の復帰コード`,
    howTo: (address, time) =>
      `別の端末でQRコードを読み取るか、${address} でコードを入力します。${time}まで、1回だけ使えます。`,
    pupil:
      "その端末から、この生徒としてクラスに参加できます。本人のアカウントや、クラス以外の記録は開けません。",
    teacher: "使った人が、このクラスの先生になります。ほかの人には見せないでください。",
    own: "そのブラウザーでも、あなたのクラス・リスト・記録を開けるようになります。ほかの人には見せないでください。",
  },
});

interface PassProps {
  groupId: string;
  member: Pick<Group["members"][number], "id" | "nickname" | "isTeacher" | "isYou">;
  onClose(): void;
}

/** Makes and shows one person's one-time code. */
export function PassDialog({ groupId, member, onClose }: PassProps) {
  const [text, reasons] = [useText(), useGroupReasons()];
  const { locale } = useSettings();
  const { mutate, data: pass, error } = useMutation(trpc.groups.issuePass.mutationOptions());
  useEffect(() => mutate({ groupId, memberId: member.id }), [mutate, groupId, member.id]);
  return (
    <Dialog title={text.passFor(member.nickname)} onClose={onClose}>
      {!pass && (error ? <ErrorNotice error={error} reasons={reasons} /> : <Loading />)}
      {pass && (
        <>
          <div className="mx-auto w-44">
            <QrCode url={sharedLink(`/join/${pass.code}`)} />
          </div>
          <p role="status" className="text-center font-bold font-mono text-2xl tracking-wider">
            {groupedCode(pass.code)}
          </p>
          <p className="text-sm [overflow-wrap:anywhere]">
            {text.howTo(
              `${sharedSite().host}/groups`,
              new Date(pass.until).toLocaleTimeString(locale, { timeStyle: "short" }),
            )}
          </p>
          <p className="text-sm text-soft">
            {member.isYou ? text.own : member.isTeacher ? text.teacher : text.pupil}
          </p>
        </>
      )}
    </Dialog>
  );
}
