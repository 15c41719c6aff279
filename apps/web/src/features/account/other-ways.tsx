import { Fingerprint } from "lucide-react";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import {
  canUsePasskeys,
  PROVIDER_NAMES,
  type Provider,
  signInWith,
  signInWithPasskey,
} from "./auth";
import { Failure } from "./form";
import { useAction } from "./use-action";

const useText = defineText({
  en: { or: "or", passkey: "Use a passkey", provider: (name: string) => `Continue with ${name}` },
  ja: { or: "または", passkey: "パスキーを使う", provider: (name) => `${name} で続ける` },
});

interface OtherWaysProps {
  passkey: boolean;
  providers: readonly Provider[];
  /** Whether a form stands above. */
  divided: boolean;
  /** Where a provider sends the player back to. */
  returnTo: string;
  /** Whether the session is to outlast the browser. */
  stay: boolean;
  onSignedIn?(): void;
}

/** The ways to sign in that need no password. */
export function OtherWays(props: OtherWaysProps) {
  const { passkey, providers, divided, returnTo, stay, onSignedIn } = props;
  const text = useText();
  const byPasskey = useAction(() => signInWithPasskey(stay), onSignedIn);
  const byProvider = useAction((provider: Provider) => signInWith(provider, returnTo, stay));
  const offersPasskey = passkey && canUsePasskeys();
  if (!offersPasskey && providers.length === 0) return null;
  return (
    <div className="flex flex-col gap-2">
      {divided && (
        <p className="flex items-center gap-3 text-soft text-xs before:flex-1 before:border-t before:border-line after:flex-1 after:border-t after:border-line">
          {text.or}
        </p>
      )}
      {offersPasskey && (
        <Button onClick={() => byPasskey.mutate()}>
          <Fingerprint aria-hidden />
          {text.passkey}
        </Button>
      )}
      {providers.map((provider) => (
        <Button key={provider} onClick={() => byProvider.mutate(provider)}>
          {text.provider(PROVIDER_NAMES[provider])}
        </Button>
      ))}
      <Failure error={byPasskey.error ?? byProvider.error} />
    </div>
  );
}
