import { api } from "../../platform/api";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/states";
import { accepted, auth, type Security, type User } from "./auth";
import { Failure } from "./form";
import { useAction } from "./use-action";

const useText = defineText({
  en: {
    confirm: "Confirm your address, to be sure that you can reset your password.",
    changing: (to: string) => `Your address will change to ${to} once that is confirmed.`,
    states: {
      waiting: (to: string) => `The mail to ${to} hasn’t left yet. We’re trying.`,
      sent: (to: string) =>
        `A link was sent to ${to}. If you don’t see it, look in your spam folder.`,
      refused: (to: string) => `The mail to ${to} didn’t go through. Check the address.`,
      limited: (to: string) => `${to} has had too many links this hour, so none went this time.`,
      expired: (to: string) => `The link for ${to} has expired.`,
    },
    byHand: "This site sends no mail. Ask whoever runs it for the link.",
    send: "Send a new link",
    cancel: "Cancel the change",
  },
  ja: {
    confirm: "パスワードを忘れたときに備えて、メールアドレスの確認を済ませてください。",
    changing: (to) => `確認が済むと、メールアドレスが ${to} に変わります。`,
    states: {
      waiting: (to) => `${to} 宛てのメールは、まだ送信待ちです。`,
      sent: (to) => `${to} にリンクを送りました。見当たらないときは迷惑メールもご確認ください。`,
      refused: (to) => `${to} にメールを送れませんでした。メールアドレスをお確かめください。`,
      limited: (to) => `${to} 宛てのメールが1時間の上限に達したため、今回は送っていません。`,
      expired: (to) => `${to} 宛てのリンクは期限が切れました。`,
    },
    byHand: "このサイトはメールを送信しません。リンクは運営者から受け取ってください。",
    send: "リンクを送り直す",
    cancel: "変更を取り消す",
  },
});

export interface ConfirmationProps {
  user: User;
  confirmation: Security["confirmation"];
  sendsMail: boolean;
}

/** An address that waits to be confirmed, the present one or the next, and the state of its mail. */
export function Confirmation({ user, confirmation, sendsMail }: ConfirmationProps) {
  const text = useText();
  const to = confirmation?.to ?? user.email;
  const isChange = to !== user.email;
  const send = useAction(() =>
    accepted(
      isChange ? auth.changeEmail({ newEmail: to }) : auth.sendVerificationEmail({ email: to }),
    ),
  );
  const cancel = useAction(() => api.account.cancelEmailChange.mutate());
  if (!isChange && (user.emailVerified || !sendsMail)) return null;

  const state = confirmation?.state;
  const isByHand = !sendsMail && state === "waiting";
  return (
    <>
      <Notice>
        <span className="flex flex-col gap-2 [overflow-wrap:anywhere]">
          <span>{isChange ? text.changing(to) : text.confirm}</span>
          {state && !send.isPending && !send.isError && (
            <span>{isByHand ? text.byHand : text.states[state](to)}</span>
          )}
          <span className="flex flex-wrap gap-2">
            <Button small onClick={() => send.mutate()}>
              {text.send}
            </Button>
            {isChange && (
              <Button small onClick={() => cancel.mutate()}>
                {text.cancel}
              </Button>
            )}
          </span>
        </span>
      </Notice>
      <Failure error={send.error ?? cancel.error} />
    </>
  );
}
