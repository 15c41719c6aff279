import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { trpc } from "../../platform/api";
import { defineText, plural } from "../../platform/text";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Section } from "../../ui/page";
import { Notice, Pending } from "../../ui/states";
import { AuthError, accepted, auth, PROVIDER_NAMES, type Provider } from "./auth";
import { isDeadLink } from "./failure-text";
import { EmailField, Failure, Form, PasswordField } from "./form";

const useText = defineText({
  en: {
    title: "Reset your password",
    lead: "You’ll get a link for choosing a new password. Your games stay as they are.",
    send: "Send the link",
    sent: "If that address has an account, we’ll try to mail it a link, which works for one hour. If none arrives in a few minutes, look in your spam folder, then tell whoever runs the site.",
    printed:
      "This site sends no mail. If that address has an account, the link has gone to whoever runs the site: ask them for it within an hour.",
    choose: "Choose a new password",
    signsOut: (email: string) => `This signs ${email} out on every device.`,
    passkeys: (count: number) => plural(count, "passkey"),
    removes: (ways: string[]) =>
      `It also removes these ways to sign in, because they were added before the address was confirmed: ${ways.join(", ")}. You can add them again afterwards.`,
    newLink: "Get a new link",
    newPassword: "New password",
    save: "Save password",
  },
  ja: {
    title: "パスワードの再設定",
    lead: "新しいパスワードを設定するためのリンクを送ります。これまでの記録はそのまま残ります。",
    send: "リンクを送る",
    sent: "受け付けました。登録済みのメールアドレスには、リンク（1時間有効）を送ります。数分たっても届かず、迷惑メールにもないときは、運営者にお問い合わせください。",
    printed:
      "このサイトはメールを送信しません。登録済みのメールアドレスであれば運営者にリンクが届くので、1時間以内にお問い合わせください。",
    choose: "新しいパスワードの設定",
    signsOut: (email) => `設定すると、${email} でログイン中の端末はすべてログアウトされます。`,
    passkeys: (count) => `パスキー${count}個`,
    removes: (ways) =>
      `メールアドレスの確認前に追加されたログイン方法（${ways.join("、")}）も削除されます。あとで追加し直せます。`,
    newLink: "新しいリンクを受け取る",
    newPassword: "新しいパスワード",
    save: "パスワードを保存",
  },
});

export function ForgotPassword(props: { email: string; sendsMail: boolean; onClose(): void }) {
  const text = useText();
  const [sent, setSent] = useState(false);
  return (
    <Dialog title={text.title} onClose={props.onClose}>
      <Form
        submit={text.send}
        action={(field) => {
          setSent(false);
          return accepted(auth.requestPasswordReset({ email: field("email") }));
        }}
        onDone={() => setSent(true)}
      >
        <p className="text-sm text-soft">{text.lead}</p>
        <EmailField defaultValue={props.email} />
        {sent && <Notice>{props.sendsMail ? text.sent : text.printed}</Notice>}
      </Form>
    </Dialog>
  );
}

/** Says that a reset link has expired or is spent, and offers another. */
export function DeadResetLink({ email = "", sendsMail }: { email?: string; sendsMail: boolean }) {
  const text = useText();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Failure error={new AuthError("INVALID_TOKEN")} />
      <Button onClick={() => setAsking(true)}>{text.newLink}</Button>
      {asking && (
        <ForgotPassword email={email} sendsMail={sendsMail} onClose={() => setAsking(false)} />
      )}
    </>
  );
}

export function NewPassword({ token, sendsMail }: { token: string; sendsMail: boolean }) {
  const text = useText();
  const { data: link, error, refetch } = useQuery(trpc.account.resetLink.queryOptions({ token }));
  if (link === null) return <DeadResetLink sendsMail={sendsMail} />;
  if (!link) return <Pending error={error} retry={refetch} />;

  const { passkeys, providers } = link.removes;
  const removed = [
    ...(passkeys > 0 ? [text.passkeys(passkeys)] : []),
    ...providers.map((provider) => PROVIDER_NAMES[provider as Provider]),
  ];
  async function save(field: (name: string) => string) {
    try {
      await accepted(auth.resetPassword({ token, newPassword: field("newPassword") }));
    } catch (failure) {
      if (isDeadLink(failure)) await refetch();
      throw failure;
    }
    location.replace(`/account?done=${removed.length > 0 ? "reset-and-cleared" : "reset"}`);
    // The page is going, and must not be refreshed under the spent link meanwhile.
    await new Promise(() => {});
  }
  return (
    <Section title={text.choose}>
      <Form submit={text.save} action={save}>
        <p className="text-sm text-soft [overflow-wrap:anywhere]">{text.signsOut(link.email)}</p>
        {removed.length > 0 && <Notice>{text.removes(removed)}</Notice>}
        <PasswordField isNew label={text.newPassword} />
      </Form>
    </Section>
  );
}
