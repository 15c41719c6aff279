import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { Choice } from "../../ui/fields";
import { SiteLinks } from "../../ui/site-links";
import { accepted, auth, type Me } from "./auth";
import { EmailField, Form, NameField, PasswordField } from "./form";
import { GuestChoice } from "./guest-here";
import { OtherWays } from "./other-ways";
import { ForgotPassword } from "./reset-password";

const useText = defineText({
  en: {
    choice: "Sign in or sign up",
    isNew: "Sign up",
    signIn: "Sign in",
    signUp: "Create account",
    stay: "Stay signed in",
    forgot: "Forgot password?",
  },
  ja: {
    choice: "ログインまたは新規登録",
    isNew: "新規登録",
    signIn: "ログイン",
    signUp: "アカウントを作成",
    stay: "ログイン状態を保持",
    forgot: "パスワードを忘れた方",
  },
});

interface SignInProps {
  site: Me;
  returnTo: string;
  onSignedIn(): void;
}

export function SignIn({ site, returnTo, onSignedIn }: SignInProps) {
  const text = useText();
  const { locale } = useSettings();
  const [mode, setMode] = useState<"in" | "up">(useSearchParams().has("new") ? "up" : "in");
  const [forgot, setForgot] = useState(false);
  const [email, setEmail] = useState("");
  const emailField = <EmailField value={email} onChange={setEmail} />;
  const [stay, setStay] = useState(true);
  const stayBox = (
    <label className="flex min-h-9 items-center gap-2 text-sm">
      <input
        type="checkbox"
        checked={stay}
        onChange={({ target }) => setStay(target.checked)}
        className="size-4 accent-accent"
      />
      {text.stay}
    </label>
  );

  const signIn = (field: (name: string) => string) =>
    accepted(auth.signIn.email({ email, password: field("password"), rememberMe: stay }));
  const signUp = (field: (name: string) => string) => {
    const account = { email, name: field("name"), password: field("newPassword"), locale };
    const body = { ...account, rememberMe: stay };
    return accepted(auth.signUp.email(body));
  };

  return (
    <div className="card flex flex-col gap-3">
      <Choice
        label={text.choice}
        hideLabel
        value={mode}
        onChange={setMode}
        options={{ in: text.signIn, up: text.isNew }}
      />
      <GuestChoice isNewAccount={mode === "up"} />
      {mode === "in" ? (
        <Form key="in" submit={text.signIn} action={signIn} onDone={onSignedIn}>
          {emailField}
          <PasswordField />
          <div className="-my-1 flex flex-wrap items-center justify-between gap-x-3">
            {stayBox}
            <button type="button" className="link min-h-9 text-sm" onClick={() => setForgot(true)}>
              {text.forgot}
            </button>
          </div>
        </Form>
      ) : (
        <Form key="up" submit={text.signUp} action={signUp} onDone={onSignedIn}>
          <NameField />
          {emailField}
          <PasswordField isNew />
          <div className="-my-1">{stayBox}</div>
        </Form>
      )}
      <OtherWays
        divided
        passkey={mode === "in"}
        providers={site.providers}
        returnTo={returnTo}
        stay={stay}
        onSignedIn={onSignedIn}
      />
      <div className="-my-2">
        <SiteLinks target="_blank" />
      </div>
      {forgot && (
        <ForgotPassword email={email} sendsMail={site.mail} onClose={() => setForgot(false)} />
      )}
    </div>
  );
}
