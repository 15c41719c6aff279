import { useState } from "react";
import { api } from "../../platform/api";
import { leave } from "../../platform/forget-player";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { DownloadLink } from "../../ui/download-link";
import { Section } from "../../ui/page";
import { accepted, auth, type Security } from "./auth";
import { Form, PasswordField } from "./form";

const useText = defineText({
  en: {
    everything: "Everything (JSON)",
    games: "Games (CSV)",
    confirm: "Delete for good",
    account: {
      title: "Your data",
      lead: "Download all that this site holds about you, or delete it.",
      remove: "Delete account",
      warning:
        "This deletes your account with its games, streaks, word book, challenges and classes. Groups that you own pass to their longest-standing member, and a class to its other teacher. A class with a roster keeps your name and results in it. It can’t be undone.",
    },
    guest: {
      title: "Your guest data",
      lead: "Download all that this site holds about this browser’s guest, or delete it.",
      remove: "Delete guest data",
      warning:
        "This deletes the games, streaks, word book and challenges of this browser’s guest, and leaves their groups. A class that they teach alone is deleted, with its lists and its pupils’ results. A class with a roster keeps their name and results in it. It can’t be undone.",
    },
  },
  ja: {
    everything: "すべて（JSON）",
    games: "プレイ記録（CSV）",
    confirm: "完全に削除する",
    account: {
      title: "データの管理",
      lead: "このサイトに保存されているデータをダウンロード、または削除できます。",
      remove: "アカウントを削除",
      warning:
        "アカウントと一緒に、プレイ記録、連続記録、単語帳、挑戦状、作成したクラスをすべて削除します。グループはいちばん長く参加しているメンバーに、ほかの先生がいるクラスはその先生に引き継がれます。名簿のあるクラスには、名前と結果が残ります。元には戻せません。",
    },
    guest: {
      title: "ゲストのデータ",
      lead: "このブラウザーのゲストのデータをダウンロード、または削除できます。",
      remove: "ゲストのデータを削除",
      warning:
        "このブラウザーのプレイ記録、連続記録、単語帳、挑戦状をすべて削除し、グループからも退会します。ほかに先生のいないクラスは、単語リストや生徒の結果ごと削除されます。名簿のあるクラスには、名前と結果が残ります。元には戻せません。",
    },
  },
});

/** Export and deletion, for an account or, with no `security`, for a guest. */
export function YourData({ security }: { security?: Security }) {
  const text = useText();
  const own = security ? text.account : text.guest;
  const [confirming, setConfirming] = useState(false);
  const erase = (password: string) =>
    security
      ? accepted(auth.deleteUser(password ? { password } : {}))
      : api.account.eraseGuest.mutate();

  return (
    <Section title={own.title}>
      <p className="text-sm text-soft">{own.lead}</p>
      <div className="flex flex-col gap-2 sm:flex-row sm:flex-wrap">
        <DownloadLink href="/api/account/export.json">{text.everything}</DownloadLink>
        <DownloadLink href="/api/account/games.csv">{text.games}</DownloadLink>
        <Button small variant="danger" onClick={() => setConfirming(true)}>
          {own.remove}
        </Button>
      </div>
      {confirming && (
        <Dialog title={own.remove} onClose={() => setConfirming(false)}>
          <Form
            danger
            submit={text.confirm}
            action={(field) => leave(() => erase(field("password")), "/account?done=deleted")}
          >
            <p className="text-sm">{own.warning}</p>
            {security?.password && <PasswordField />}
          </Form>
        </Dialog>
      )}
    </Section>
  );
}
