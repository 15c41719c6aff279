import { AtSign, UserRound } from "lucide-react";
import { useState } from "react";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Section } from "../../ui/page";
import { accepted, auth } from "./auth";
import { Confirmation, type ConfirmationProps } from "./confirmation";
import { EmailField, Form, NameField } from "./form";
import { Row, Rows } from "./row";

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
  },
});

export function Profile({ user, confirmation, sendsMail }: ConfirmationProps) {
  const text = useText();
  const [open, setOpen] = useState<"name" | "email">();
  const close = () => setOpen(undefined);

  async function changeEmail(field: (name: string) => string) {
    const newEmail = field("email").toLowerCase();
    if (newEmail !== user.email) await accepted(auth.changeEmail({ newEmail }));
  }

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
      <Confirmation
        key={confirmation?.to}
        user={user}
        confirmation={confirmation}
        sendsMail={sendsMail}
      />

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
