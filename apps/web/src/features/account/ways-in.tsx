import { Fingerprint, KeyRound, Link2 } from "lucide-react";
import { useState } from "react";
import { useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Section } from "../../ui/page";
import { Notice } from "../../ui/states";
import {
  accepted,
  auth,
  canUsePasskeys,
  type Me,
  PROVIDER_NAMES,
  type Security,
  type User,
} from "./auth";
import { Failure, Form, PasswordField } from "./form";
import { ForgotPassword } from "./reset-password";
import { Row, Rows } from "./row";
import { useAction } from "./use-action";

const useText = defineText({
  en: {
    title: "Signing in",
    password: "Password",
    none: "Not set",
    change: "Change",
    set: "Set",
    changePassword: "Change password",
    setPassword: "Set a password",
    current: "Current password",
    next: "New password",
    save: "Save password",
    changed: "Your password is changed, and your other devices are signed out.",
    passkey: "Passkey",
    passkeys: "Passkeys",
    passkeyHelp: "Sign in with your fingerprint, face or screen lock.",
    noPasskeys: "These need HTTPS or localhost, and a browser that supports them.",
    add: "Add",
    addPasskey: "Add a passkey",
    added: (day: string) => `Added ${day}`,
    remove: "Remove",
    removeNamed: (name: string) => `Remove ${name}`,
    connected: "Connected",
    connect: "Connect",
    disconnect: "Disconnect",
  },
  ja: {
    title: "ログイン方法",
    password: "パスワード",
    none: "未設定",
    change: "変更",
    set: "設定",
    changePassword: "パスワードを変更",
    setPassword: "パスワードを設定",
    current: "現在のパスワード",
    next: "新しいパスワード",
    save: "パスワードを保存",
    changed: "パスワードを変更し、ほかの端末からログアウトしました。",
    passkey: "登録済みのパスキー",
    passkeys: "パスキー",
    passkeyHelp: "指紋や顔認証、画面ロックでログインできます。",
    noPasskeys: "パスキーは、対応ブラウザーで HTTPS か localhost のサイトを開いたときに使えます。",
    add: "追加",
    addPasskey: "パスキーを追加",
    added: (day) => `${day}に追加`,
    remove: "削除",
    removeNamed: (name) => `${name}を削除`,
    connected: "連携済み",
    connect: "連携する",
    disconnect: "連携を解除",
  },
});

export function WaysIn({ site, user, security }: { site: Me; user: User; security: Security }) {
  const text = useText();
  const { locale } = useSettings();
  const [password, setPassword] = useState<"editing" | "changed">();
  const change = useAction((call: () => Parameters<typeof accepted>[0]) => accepted(call()));
  const close = () => setPassword(undefined);
  const day = (time: string) => new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });

  return (
    <Section title={text.title}>
      <Rows>
        <Row icon={KeyRound} title={text.password} detail={!security.password && text.none}>
          <Button
            small
            aria-label={security.password ? text.changePassword : text.setPassword}
            onClick={() => setPassword("editing")}
          >
            {security.password ? text.change : text.set}
          </Button>
        </Row>
        {site.providers.map((provider) => {
          const link = security.linked.find((linked) => linked.provider === provider);
          const toggle = () =>
            link
              ? auth.unlinkAccount({ accountId: link.id })
              : auth.linkSocial({
                  provider,
                  callbackURL: "/account",
                  errorCallbackURL: "/account",
                });
          const [name, label] = [PROVIDER_NAMES[provider], link ? text.disconnect : text.connect];
          return (
            <Row key={provider} icon={Link2} title={name} detail={link && text.connected}>
              <Button small aria-label={`${label}: ${name}`} onClick={() => change.mutate(toggle)}>
                {label}
              </Button>
            </Row>
          );
        })}
        <Row
          icon={Fingerprint}
          title={text.passkeys}
          detail={canUsePasskeys() ? text.passkeyHelp : text.noPasskeys}
        >
          {canUsePasskeys() && (
            <Button
              small
              aria-label={text.addPasskey}
              onClick={() => change.mutate(() => auth.passkey.addPasskey())}
            >
              {text.add}
            </Button>
          )}
        </Row>
        {security.passkeys.map(({ id, name, createdAt }) => (
          <Row
            key={id}
            title={name ?? text.passkey}
            detail={createdAt && text.added(day(createdAt))}
          >
            <Button
              small
              aria-label={text.removeNamed(name ?? text.passkey)}
              onClick={() => change.mutate(() => auth.passkey.deletePasskey({ id }))}
            >
              {text.remove}
            </Button>
          </Row>
        ))}
      </Rows>
      <Failure error={change.error} />
      {password === "changed" && <Notice tone="success">{text.changed}</Notice>}

      {password === "editing" &&
        (security.password ? (
          <Dialog title={text.changePassword} onClose={close}>
            <Form
              submit={text.save}
              action={(field) =>
                accepted(
                  auth.changePassword({
                    currentPassword: field("password"),
                    newPassword: field("newPassword"),
                  }),
                )
              }
              onDone={() => setPassword("changed")}
            >
              {/* Tells a password manager which entry to update. */}
              <input hidden readOnly autoComplete="username" value={user.email} />
              <PasswordField label={text.current} />
              <PasswordField isNew label={text.next} />
            </Form>
          </Dialog>
        ) : (
          <ForgotPassword email={user.email} sendsMail={site.mail} onClose={close} />
        ))}
    </Section>
  );
}
