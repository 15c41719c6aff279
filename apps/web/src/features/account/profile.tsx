import { AtSign, UserRound } from "lucide-react";
import { useState } from "react";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Section } from "../../ui/page";
import { Notice } from "../../ui/states";
import { accepted, auth, type User } from "./auth";
import { EmailField, Failure, Form, NameField } from "./form";
import { Row, Rows } from "./row";
import { useAction } from "./use-action";

const useText = defineText({
  en: {
    title: "Profile",
    name: "Display name",
    change: "Change",
    changeName: "Change display name",
    changeEmail: "Change email address",
    newEmail: "New email address",
    save: "Save",
    confirmed: "Confirmed",
    unconfirmed: "Not confirmed yet",
    email: "Email address",
    confirm: "Open the link that we mailed you, to be sure that you can reset your password.",
    resend: "Send it again",
    resent: "Sent. If you don’t see it, look in your spam folder.",
    pending: (email: string) =>
      `Unless ${email} already has an account, a link is on its way there. Your address changes when you open it.`,
    pendingByHand:
      "This site sends no mail. Ask whoever runs it for the link that completes the change.",
    taken: (email: string) => `${email} already has an account, so your address has not changed.`,
  },
  ja: {
    title: "プロフィール",
    name: "表示名",
    change: "変更",
    changeName: "表示名を変更",
    changeEmail: "メールアドレスを変更",
    newEmail: "新しいメールアドレス",
    save: "保存",
    confirmed: "確認済み",
    unconfirmed: "未確認",
    email: "メールアドレス",
    confirm: "パスワードを忘れたときに備えて、確認メールのリンクを開いてください。",
    resend: "メールを再送",
    resent: "再送しました。見当たらないときは迷惑メールもご確認ください。",
    pending: (email) =>
      `${email} が未登録であれば、確認メールが届きます。リンクを開くと変更が完了します。`,
    pendingByHand:
      "このサイトはメールを送信しません。変更を完了するリンクは、運営者にお問い合わせください。",
    taken: (email) => `${email} は登録済みのため、変更できませんでした。`,
  },
});

export function Profile({ user, sendsMail }: { user: User; sendsMail: boolean }) {
  const text = useText();
  const [open, setOpen] = useState<"name" | "email">();
  const [asked, setAsked] = useState<{ from: string; to: string }>();
  const close = () => setOpen(undefined);
  const resend = useAction(() => accepted(auth.sendVerificationEmail({ email: user.email })));

  async function changeEmail(field: (name: string) => string) {
    const to = field("email").toLowerCase();
    if (to === user.email) return;
    await accepted(auth.changeEmail({ newEmail: to }));
    setAsked({ from: user.email, to });
  }

  // An unconfirmed address changes at once, and a confirmed one when the new one is confirmed.
  const pending = (to: string) =>
    user.emailVerified ? (sendsMail ? text.pending(to) : text.pendingByHand) : text.taken(to);
  const [mailbox, domain] = user.email.split("@");
  const address = (
    <>
      {mailbox}
      <wbr />@{domain}
    </>
  );
  const status = user.emailVerified ? text.confirmed : text.unconfirmed;

  return (
    <Section title={text.title}>
      <Rows>
        <Row icon={UserRound} title={user.name} detail={text.name}>
          <Button small aria-label={text.changeName} onClick={() => setOpen("name")}>
            {text.change}
          </Button>
        </Row>
        <Row icon={AtSign} title={address} detail={sendsMail ? status : text.email}>
          <Button small aria-label={text.changeEmail} onClick={() => setOpen("email")}>
            {text.change}
          </Button>
        </Row>
      </Rows>
      {asked?.from === user.email && !open && <Notice>{pending(asked.to)}</Notice>}
      {sendsMail && !user.emailVerified && (
        <Notice>
          {resend.isSuccess ? text.resent : text.confirm}{" "}
          <button type="button" className="link" onClick={() => resend.mutate()}>
            {text.resend}
          </button>
        </Notice>
      )}
      <Failure error={resend.error} />

      {open === "name" && (
        <Dialog title={text.changeName} onClose={close}>
          <Form
            submit={text.save}
            action={(field) => accepted(auth.updateUser({ name: field("name") }))}
            onDone={close}
          >
            <NameField defaultValue={user.name} />
          </Form>
        </Dialog>
      )}
      {open === "email" && (
        <Dialog title={text.changeEmail} onClose={close}>
          <Form submit={text.save} action={changeEmail} onDone={close}>
            <EmailField label={text.newEmail} autoComplete="email" />
          </Form>
        </Dialog>
      )}
    </Section>
  );
}
