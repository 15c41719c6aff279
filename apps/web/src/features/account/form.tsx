import { Eye, EyeOff } from "lucide-react";
import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { defineText } from "../../platform/text";
import { Button, IconButton } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { Notice } from "../../ui/states";
import { useFailureText } from "./failure-text";
import { useAction } from "./use-action";

const useText = defineText({
  en: {
    email: "Email address",
    name: "Display name",
    nameHelp: "Others in your groups see this, never your address.",
    password: "Password",
    passwordHelp: "At least 8 characters.",
    show: "Show what is typed",
    hide: "Hide what is typed",
  },
  ja: {
    email: "メールアドレス",
    name: "表示名",
    nameHelp: "グループなどで表示されます。メールアドレスは公開されません。",
    password: "パスワード",
    passwordHelp: "8文字以上",
    show: "入力内容を表示",
    hide: "入力内容を隠す",
  },
});

export function Failure({ error }: { error: unknown }) {
  const describe = useFailureText();
  return error ? <Notice tone="error">{describe(error)}</Notice> : null;
}

interface FormProps {
  submit: string;
  danger?: boolean;
  /** Gets a function that reads each field by its name. */
  action(field: (name: string) => string): Promise<unknown>;
  onDone?(): void;
  children?: ReactNode;
}

export function Form({ submit, danger, action, onDone, children }: FormProps) {
  const { mutate, isPending, error } = useAction(
    (data: FormData) => action((name) => String(data.get(name) ?? "")),
    onDone,
  );
  return (
    <form
      method="post"
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        mutate(new FormData(event.currentTarget));
      }}
    >
      {children}
      <Failure error={error} />
      {/* Not `disabled`, which would drop the keyboard's focus. */}
      <Button
        type="submit"
        variant={danger ? "danger" : "primary"}
        aria-disabled={isPending}
        className="aria-disabled:opacity-60"
      >
        {submit}
      </Button>
    </form>
  );
}

type InputProps = Partial<ComponentProps<typeof TextField>>;

export function EmailField(props: InputProps) {
  const text = useText();
  return (
    <TextField
      label={text.email}
      name="email"
      type="email"
      autoComplete="username"
      maxLength={254}
      required
      {...props}
    />
  );
}

export function NameField(props: InputProps) {
  const text = useText();
  return (
    <TextField
      label={text.name}
      help={text.nameHelp}
      name="name"
      autoComplete="nickname"
      maxLength={40}
      required
      {...props}
    />
  );
}

/** A new password is named `newPassword`, and the present one `password`. */
export function PasswordField({ label, isNew }: { label?: string; isNew?: boolean }) {
  const text = useText();
  const id = useId();
  const [shown, setShown] = useState(false);
  return (
    <div className="flex flex-col gap-1">
      <label htmlFor={id} className="font-medium text-sm">
        {label ?? text.password}
      </label>
      <div className="relative">
        <input
          id={id}
          className="input pr-11"
          name={isNew ? "newPassword" : "password"}
          type={shown ? "text" : "password"}
          autoComplete={isNew ? "new-password" : "current-password"}
          autoCapitalize="none"
          spellCheck={false}
          minLength={isNew ? 8 : undefined}
          aria-describedby={isNew ? `${id}-help` : undefined}
          required
        />
        <span className="absolute inset-y-0 right-0.5 flex items-center">
          <IconButton
            icon={shown ? EyeOff : Eye}
            label={shown ? text.hide : text.show}
            onClick={() => setShown(!shown)}
          />
        </span>
      </div>
      {isNew && (
        <p id={`${id}-help`} className="text-soft text-xs">
          {text.passwordHelp}
        </p>
      )}
    </div>
  );
}
