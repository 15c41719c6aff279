import { passkeyClient } from "@better-auth/passkey/client";
import { createAuthClient } from "better-auth/client";
import type { Outputs } from "../../platform/api";

export type Me = Outputs["account"]["me"];
export type User = NonNullable<Me["user"]>;
export type Security = Outputs["account"]["security"];
export type Provider = Me["providers"][number];

export const PROVIDER_NAMES: Record<Provider, string> = { google: "Google", github: "GitHub" };

export const auth = createAuthClient({ plugins: [passkeyClient()] });

export class AuthError extends Error {
  constructor(
    readonly code: string,
    readonly retryAfter = 0,
  ) {
    super(code);
  }
}

interface Reply {
  error: { status: number; code?: string | undefined; retryAfter?: number } | null;
}

/** Better Auth returns its refusals. This throws them, as React Query expects. */
export async function accepted(call: Promise<Reply>): Promise<void> {
  const { error } = await call;
  if (error) throw new AuthError(error.code ?? "FAILED", error.retryAfter);
}

/** WebAuthn needs a secure page, and a host name rather than an IP address. */
export const canUsePasskeys = () =>
  "PublicKeyCredential" in window && !/^[\d.]+$|^\[/.test(location.hostname);

export const signInWithPasskey = (rememberMe: boolean) =>
  accepted(auth.signIn.passkey({ fetchOptions: { query: { rememberMe } } }));

export const signInWith = (provider: Provider, callbackURL: string, rememberMe: boolean) =>
  accepted(
    auth.signIn.social({
      provider,
      callbackURL,
      errorCallbackURL: "/account",
      additionalData: { rememberMe },
    }),
  );
