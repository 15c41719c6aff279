import { useSearchParams } from "next/navigation";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/states";
import { AuthError, accepted, auth, type Me } from "./auth";
import { isDeadLink } from "./failure-text";
import { Failure } from "./form";
import { DeadResetLink } from "./reset-password";
import { useAction } from "./use-action";

const useText = defineText({
  en: {
    confirmed: (address?: string) =>
      `${address ?? "The address that the link was sent to"} is confirmed.`,
    done: new Map([
      ["reset", "Your new password is saved. Sign in with it."],
      [
        "reset-and-cleared",
        "Your new password is saved, and the account’s passkeys and connected services are removed. Sign in with the password.",
      ],
      ["signed-out", "You’re signed out, and nothing of the account is left in this browser."],
      ["deleted", "Everything has been deleted."],
    ]),
    deadChange: "That link has expired or has been used, or its change was cancelled or replaced.",
    signInForNew: "Sign in to get a new one.",
    sendTo: (address: string) => `Send a new link to ${address}`,
    asked: "If that address still needs confirming, we’ll try to mail it a new link.",
  },
  ja: {
    confirmed: (address) => `${address ?? "リンクの宛先のメールアドレス"} を確認しました。`,
    done: new Map([
      ["reset", "新しいパスワードを保存しました。ログインしてください。"],
      [
        "reset-and-cleared",
        "新しいパスワードを保存し、パスキーと連携サービスを削除しました。パスワードでログインしてください。",
      ],
      ["signed-out", "ログアウトしました。このブラウザーにアカウントのデータは残っていません。"],
      ["deleted", "すべてのデータを削除しました。"],
    ]),
    deadChange: "このリンクは期限切れか使用済み、または変更が取り消されています。",
    signInForNew: "ログインすると、リンクを送り直せます。",
    sendTo: (address) => `${address} にリンクを送り直す`,
    asked:
      "受け付けました。確認が済んでいないメールアドレスには、新しいリンクを送ります。届かないときは、運営者にお問い合わせください。",
  },
});

/** Anyone can write a link to this page, so it repeats nothing but an address. */
const ADDRESS = /^[\w.+'-]{1,64}@[\w.-]{1,189}$/;

/** What came of the link, the provider or the action that led to this page. */
export function LinkOutcome({ site }: { site: Me }) {
  const text = useText();
  const query = useSearchParams();
  const [done, code] = [query.get("done") ?? "", query.get("error")];
  const address = ADDRESS.exec(query.get("address") ?? "")?.[0];
  const resend = useAction((email: string) => accepted(auth.sendVerificationEmail({ email })));
  const isConfirmation = done === "verified" || done === "moved";

  if (!code) {
    const words = isConfirmation ? text.confirmed(address) : text.done.get(done);
    return words && <Notice tone="success">{words}</Notice>;
  }
  const error = new AuthError(code);
  if (!isDeadLink(error)) return <Failure error={error} />;
  if (!isConfirmation) return <DeadResetLink email={site.user?.email} sendsMail={site.mail} />;
  return (
    <>
      {done === "moved" ? (
        <Notice tone="error">{text.deadChange}</Notice>
      ) : (
        <Failure error={error} />
      )}
      {/* Whoever is signed in is offered a new link beside their address. */}
      {site.user ? null : done === "moved" || !address ? (
        <Notice>{text.signInForNew}</Notice>
      ) : resend.isSuccess ? (
        <Notice>{text.asked}</Notice>
      ) : (
        <Button className="[overflow-wrap:anywhere]" onClick={() => resend.mutate(address)}>
          {text.sendTo(address)}
        </Button>
      )}
      <Failure error={resend.error} />
    </>
  );
}
