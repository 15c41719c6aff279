"use client";

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { trpc } from "../../platform/api";
import { defineText } from "../../platform/text";
import { Button, ButtonLink } from "../../ui/button";
import { Empty, Notice } from "../../ui/states";
import type { Group } from "./group";
import { PassDialog } from "./pass-dialog";

const useText = defineText({
  en: {
    guest:
      "Your class lives in this browser alone. If its cookies are cleared, you lose the class.",
    account: "Make an account",
    move: "Use another browser",
    noWords: "This class has no words yet. Import yours, or pick a list under Settings.",
    noWordsForPupil: "Your teacher hasn’t added the words yet.",
    import: "Import words",
  },
  ja: {
    guest:
      "このクラスは、このブラウザーからしか開けません。Cookieが消えると、クラスに戻れなくなります。",
    account: "アカウントを作る",
    move: "別のブラウザーで開く",
    noWords: "まだ単語がありません。単語を取り込むか、「設定」でリストを選んでください。",
    noWordsForPupil: "先生が単語を用意するまでお待ちください。",
    import: "単語を取り込む",
  },
});

/** For a teacher with no account, from the class's first screen on. */
export function GuestTeacherNotice({ group }: { group: Group }) {
  const text = useText();
  const me = useQuery(trpc.account.me.queryOptions()).data;
  const [isMoving, setMoving] = useState(false);
  const you = group.members.find(({ isYou, isTeacher }) => isYou && isTeacher);
  if (!me || me.user || !you) return null;
  return (
    <Notice>
      <p>{text.guest}</p>
      <div className="mt-2 flex flex-wrap gap-2">
        <ButtonLink small href={`/account?new&next=/groups/${group.id}`}>
          {text.account}
        </ButtonLink>
        <Button small onClick={() => setMoving(true)}>
          {text.move}
        </Button>
      </div>
      {isMoving && <PassDialog groupId={group.id} member={you} onClose={() => setMoving(false)} />}
    </Notice>
  );
}

export function NoWordsYet({ group }: { group: Group }) {
  const text = useText();
  if (!group.isHost) return <Empty>{text.noWordsForPupil}</Empty>;
  return (
    <Empty
      action={
        <ButtonLink variant="primary" href={`/groups/${group.id}/import`}>
          {text.import}
        </ButtonLink>
      }
    >
      {text.noWords}
    </Empty>
  );
}
