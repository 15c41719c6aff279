import { getAuthenticatorName, passkey } from "@better-auth/passkey";
import { browserLocale, LOCALES } from "@itsumoji/core/site";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import { z } from "zod";
import type { MailKind } from "../mail";
import type { Platform } from "../platform";
import { DAY_SECONDS, KEPT_DAYS } from "../retention";
import { tooManyRequests } from "./attempts";
import { COOKIE_PREFIX, usesSecureCookies } from "./cookies";
import {
  CONFIRMATION_SECONDS,
  recordConfirmation,
  recordEmailChange,
  withdrawLinks,
} from "./open-links";
import { checkRequest, FRESH_SECONDS, NAME_LENGTH } from "./request-rules";
import { honourRememberMe } from "./stay-signed-in";

/** What the rest of the product does when an account changes. */
export interface AccountEvents {
  /** Gives 0 once it is queued, or the seconds until its recipient may have another. */
  mail(userId: string, mail: { kind: MailKind; link: string; to?: string }): Promise<number>;
  /** The profile changed, or a device was signed out. */
  changed(userId: string): Promise<void>;
  passwordReset(userId: string): Promise<void>;
  /** Deletes the user and all that they own, or throws Better Auth's APIError. */
  erase(userId: string): Promise<void>;
}

/** We ask a provider only who someone is, so its tokens are not worth keeping. */
const withoutTokens = async () => ({
  data: { accessToken: null, refreshToken: null, idToken: null },
});

export function createAuth(platform: Platform, events: AccountEvents) {
  const { config, db, log } = platform;
  // Links never follow the request's Host or callback: whoever asks for a reset chooses both.
  const origin = platform.origin();
  const authLink = (path: string, query: Record<string, string>) =>
    `${origin}/api/auth/${path}?${new URLSearchParams(query)}`;
  const notice = (userId: string, kind: MailKind) =>
    events.mail(userId, { kind, link: `${origin}/account` });

  return betterAuth({
    appName: "Itsumoji",
    baseURL: origin,
    secret: config.secret,
    // No transactions: sign-up would hold PGlite's one connection while it hashes the password.
    database: prismaAdapter(db, { provider: "postgresql", transaction: false }),
    trustedOrigins(request) {
      // With no public address, a forwarded port or a machine's other name works as well.
      const own = `http://${request?.headers.get("host")}`;
      const sameHost = !config.publicUrl && request?.headers.get("origin") === own;
      return sameHost && !/[*?]/.test(own) ? [...platform.origins(), own] : platform.origins();
    },
    advanced: {
      cookiePrefix: COOKIE_PREFIX,
      useSecureCookies: usesSecureCookies(platform),
      // Left unset, both checks are skipped when NODE_ENV is "test".
      disableOriginCheck: false,
      disableCSRFCheck: false,
      ipAddress: { disableIpTracking: true },
    },
    // Its limiter counts by address alone, in memory. See ./attempts.ts.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: {
      level: "error",
      // Its messages may quote a query or a link after the first colon.
      log: (_level, message, err) =>
        log.warn({ err }, `auth: ${String(message).split(/[:\n]/)[0]}`),
    },
    // Unless an unexpected error is thrown to us, it goes whole to the console, and a database's
    // may quote a password hash or a token. Refusals are still answered by Better Auth.
    onAPIError: { errorURL: "/account", throw: true },
    disabledPaths: [
      "/account-info",
      "/delete-user/callback",
      "/error",
      "/get-access-token",
      "/refresh-token",
      "/update-session",
      "/verify-password",
    ],
    session: {
      expiresIn: KEPT_DAYS.session * DAY_SECONDS,
      updateAge: DAY_SECONDS,
      freshAge: FRESH_SECONDS,
    },
    verification: { storeIdentifier: "hashed" },
    user: {
      additionalFields: {
        role: { type: "string", defaultValue: "player", input: false },
        locale: { type: "string", required: false, validator: { input: z.enum(LOCALES) } },
      },
      changeEmail: { enabled: true, updateEmailWithoutVerification: true },
      deleteUser: { enabled: true, beforeDelete: (user) => events.erase(user.id) },
    },
    emailAndPassword: {
      enabled: true,
      revokeSessionsOnPasswordReset: true,
      async sendResetPassword({ user, token }) {
        const link = authLink(`reset-password/${token}`, { callbackURL: "/account" });
        await events.mail(user.id, { kind: "reset", link });
      },
      async onPasswordReset({ user }) {
        await withdrawLinks(db, user.id);
        await events.passwordReset(user.id);
      },
    },
    emailVerification: {
      sendOnSignUp: true,
      expiresIn: CONFIRMATION_SECONDS,
      async sendVerificationEmail({ user: { id, email: to }, token }, request) {
        const stored = await db.user.findUnique({ where: { id }, select: { email: true } });
        const isChange = stored?.email !== to;
        if (isChange) {
          await recordEmailChange(db, id, token);
          await notice(id, "emailChanging");
        }
        await recordConfirmation(db, id, to);
        const outcome = new URLSearchParams({ done: isChange ? "moved" : "verified", address: to });
        const link = authLink("verify-email", { token, callbackURL: `/account?${outcome}` });
        const retryAfter = await events.mail(id, { kind: "verify", link, to });
        // A sign-up or a change stands without its mail, and the account page says what happened.
        if (retryAfter > 0 && request?.url.includes("/send-verification-email")) {
          throw new APIError("TOO_MANY_REQUESTS", tooManyRequests(retryAfter), {
            "retry-after": String(retryAfter),
          });
        }
      },
    },
    socialProviders: {
      ...(config.google && { google: { ...config.google, prompt: "select_account" } }),
      ...(config.github && { github: config.github }),
    },
    account: { accountLinking: { allowDifferentEmails: true } },
    plugins: [
      passkey({
        // Sign-in asks for no address, so only a passkey that the device can find by itself is of use.
        authenticatorSelection: { residentKey: "required" },
        registration: {
          afterVerification: async ({ verification }) => ({
            name: getAuthenticatorName(verification.registrationInfo?.aaguid),
          }),
        },
      }),
    ],
    hooks: { before: checkRequest(platform), after: honourRememberMe },
    databaseHooks: {
      user: {
        create: {
          async before(user, context) {
            const locale = user.locale ?? browserLocale(context?.headers?.get("accept-language"));
            // A provider's name was not typed into our form, so it is cut rather than refused.
            const name = [...user.name].slice(0, NAME_LENGTH).join("").trim() || "?";
            return { data: { name, image: null, locale } };
          },
        },
        update: {
          async after(user, context) {
            // A link sent to the old address must not vouch for the new one.
            if (context?.path !== "/update-user") await withdrawLinks(db, user.id);
            await events.changed(user.id);
          },
        },
      },
      session: {
        create: {
          before: async ({ userAgent }) => ({ data: { userAgent: userAgent?.slice(0, 300) } }),
        },
        delete: { after: (session) => events.changed(session.userId) },
      },
      account: {
        create: { before: withoutTokens },
        update: {
          before: withoutTokens,
          async after({ userId }, context) {
            if (context?.path !== "/change-password") return;
            const current = context.context.session?.session.id;
            await db.session.deleteMany({ where: { userId, id: { not: current } } });
            await withdrawLinks(db, userId);
            await events.changed(userId);
            await notice(userId, "passwordChanged");
          },
        },
      },
    },
  });
}
