import { createAuthMiddleware, getOAuthState } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";

/** As long as Better Auth keeps a password's session that is not to be remembered. */
const BRIEF_SESSION_MS = 86_400_000;

/**
 * Better Auth takes `rememberMe` with a password only. This takes it in the query of a passkey's
 * sign-in, and in the `additionalData` that goes to a provider and back.
 */
export const honourRememberMe = createAuthMiddleware(async (context) => {
  const { newSession, internalAdapter } = context.context;
  if (!newSession) return;
  let brief: boolean;
  if (context.path === "/passkey/verify-authentication") {
    brief = context.query?.rememberMe === "false";
  } else if (context.path === "/callback/:id") {
    brief = (await getOAuthState())?.rememberMe === false;
  } else {
    return;
  }
  if (brief) {
    const expiresAt = new Date(Date.now() + BRIEF_SESSION_MS);
    await internalAdapter.updateSession(newSession.session.token, { expiresAt });
  }
  await setSessionCookie(context, newSession, brief);
});
