import { useState } from "react";
import { defineText } from "../../platform/text";
import { Dialog } from "../../ui/dialog";
import { Section } from "../../ui/page";
import { Notice } from "../../ui/states";
import { accepted, auth } from "./auth";
import { EmailField, Form, PasswordField } from "./form";

const useText = defineText({
  en: {
    title: "Reset your password",
    lead: "You’ll get a link for choosing a new password. Your games stay as they are.",
    send: "Send the link",
    sent: "If that address has an account, a link is on its way. It works for one hour. If you don’t see it, look in your spam folder.",
    printed:
      "This site sends no mail. If that address has an account, the link has gone to whoever runs the site: ask them for it within an hour.",
    choose: "Choose a new password",
    signsOut: "This signs you out on every device.",
    newPassword: "New password",
    save: "Save password",
  },
  ja: {
    title: "パスワードの再設定",
    lead: "新しいパスワードを設定するためのリンクを送ります。これまでの記録はそのまま残ります。",
    send: "リンクを送る",
    sent: "登録済みのアドレスであれば、リンクが届きます（1時間有効）。見当たらないときは迷惑メールもご確認ください。",
    printed:
      "このサイトはメールを送信しません。登録済みのアドレスであれば運営者にリンクが届くので、1時間以内にお問い合わせください。",
    choose: "新しいパスワードの設定",
    signsOut: "設定すると、すべての端末からログアウトします。",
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
        action={(field) => accepted(auth.requestPasswordReset({ email: field("email") }))}
        onDone={() => setSent(true)}
      >
        <p className="text-sm text-soft">{text.lead}</p>
        <EmailField defaultValue={props.email} />
        {sent && <Notice tone="success">{props.sendsMail ? text.sent : text.printed}</Notice>}
      </Form>
    </Dialog>
  );
}

export function NewPassword({ token }: { token: string }) {
  const text = useText();
  async function save(field: (name: string) => string) {
    await accepted(auth.resetPassword({ token, newPassword: field("newPassword") }));
    location.replace("/account?done=reset");
    // The page is going, and must not be refreshed under the spent link meanwhile.
    await new Promise(() => {});
  }
  return (
    <Section title={text.choose}>
      <Form submit={text.save} action={save}>
        <p className="text-sm text-soft">{text.signsOut}</p>
        <PasswordField isNew label={text.newPassword} />
      </Form>
    </Section>
  );
}
