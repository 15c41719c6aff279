import { type ReactNode, useState } from "react";
import { defineText } from "../../platform/text";
import { Dialog } from "../../ui/dialog";
import { accepted, auth, type Me, type Security, type User } from "./auth";
import { Form, PasswordField } from "./form";
import { OtherWays } from "./other-ways";
import { ConfirmIdentityContext } from "./use-action";

const useText = defineText({
  en: {
    title: "Confirm that it’s you",
    lead: "This change needs a recent sign-in.",
    confirm: "Confirm",
  },
  ja: {
    title: "本人確認",
    lead: "アカウントを守るため、もう一度ログインしてください。",
    confirm: "確認する",
  },
});

interface ConfirmIdentityProps {
  site: Me;
  user: User;
  security: Security;
  children: ReactNode;
}

/** Lets any action inside it ask for a new sign-in. */
export function ConfirmIdentity({ site, user, security, children }: ConfirmIdentityProps) {
  const text = useText();
  const [asking, setAsking] = useState<{ answer(confirmed: boolean): void }>();
  const ask = () => new Promise<boolean>((answer) => setAsking({ answer }));
  const finish = (confirmed: boolean) => {
    asking?.answer(confirmed);
    setAsking(undefined);
  };
  return (
    <>
      <ConfirmIdentityContext value={ask}>{children}</ConfirmIdentityContext>
      {asking && (
        <Dialog title={text.title} onClose={() => finish(false)}>
          <p className="text-sm text-soft">{text.lead}</p>
          {security.password && (
            <Form
              submit={text.confirm}
              action={(field) =>
                accepted(
                  auth.signIn.email({
                    email: user.email,
                    password: field("password"),
                    rememberMe: security.staysSignedIn,
                  }),
                )
              }
              onDone={() => finish(true)}
            >
              <PasswordField />
            </Form>
          )}
          <OtherWays
            divided={security.password}
            passkey={security.passkeys.length > 0}
            providers={site.providers.filter((id) =>
              security.linked.some(({ provider }) => provider === id),
            )}
            returnTo="/account"
            stay={security.staysSignedIn}
            onSignedIn={() => finish(true)}
          />
        </Dialog>
      )}
    </>
  );
}
