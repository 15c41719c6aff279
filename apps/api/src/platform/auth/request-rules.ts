import { LOCALES } from "@itsumoji/core/site";
import { APIError, createAuthMiddleware, getSessionFromCtx } from "better-auth/api";
import { z } from "zod";
import type { Db } from "../database/database";
import type { Platform } from "../platform";
import { isWithdrawnEmailChange } from "./open-links";

export const NAME_LENGTH = 40;
const MOST_PASSKEYS = 20;

/** How long after signing in one may change the address, add a way in, or delete the account. */
export const FRESH_SECONDS = 15 * 60;

/** Better Auth lets any session do these, though each would hand the account to a passer-by. */
const NEED_FRESH_SESSION = ["/change-email", "/link-social"];

const name = z
  .string()
  .trim()
  .normalize("NFC")
  .refine((text) => [...text].length <= NAME_LENGTH)
  // Something visible, and nothing that breaks the line or reverses the text around it.
  .regex(/[^\s\p{Default_Ignorable_Code_Point}]/u)
  .refine((text) => !/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/u.test(text));

const email = z.string().trim().max(254);

const fields = z.object({
  name: name.optional(),
  email: email.optional(),
  newEmail: email.optional(),
  image: z.null().optional(),
  locale: z.enum(LOCALES).optional(),
});

const NOT_AN_OBJECT = { code: "VALIDATION_ERROR", message: "The body is a JSON object" };
const TAKEN = { code: "EMAIL_TAKEN", message: "Another account has that address" };
const BAD_EMAIL = { code: "INVALID_EMAIL", message: "An address has at most 254 characters" };
const REFUSALS: Record<keyof typeof fields.shape, { code: string; message: string }> = {
  name: { code: "INVALID_NAME", message: `A name is one line of 1 to ${NAME_LENGTH} characters` },
  email: BAD_EMAIL,
  newEmail: BAD_EMAIL,
  image: { code: "FIELD_NOT_ALLOWED", message: "Accounts have no picture" },
  locale: {
    code: "INVALID_LOCALE",
    message: `The locale is ${LOCALES.map((it) => `"${it}"`).join(" or ")}`,
  },
};

/**
 * A sign-up stores the user and then the password, in no transaction. A failure between the two
 * would leave the address taken by an account that nobody can enter.
 */
async function dropUnfinishedSignUp(db: Db, address: string): Promise<void> {
  const none = { none: {} };
  await db.user.deleteMany({
    where: { email: address.toLowerCase(), accounts: none, passkeys: none, player: null },
  });
}

/** The limits that Better Auth leaves open, checked before each of its endpoints. */
export const checkRequest = ({ db }: Platform) =>
  createAuthMiddleware(async (context) => {
    const { path, body } = context;
    if (NEED_FRESH_SESSION.includes(path)) {
      const since = (await getSessionFromCtx(context))?.session.createdAt;
      if (since && Date.now() - since.getTime() >= FRESH_SECONDS * 1000) {
        throw new APIError("FORBIDDEN", { code: "SESSION_NOT_FRESH", message: "Sign in again" });
      }
    }
    if (path === "/passkey/generate-register-options") {
      const userId = (await getSessionFromCtx(context))?.user.id;
      if (userId && (await db.passkey.count({ where: { userId } })) >= MOST_PASSKEYS) {
        const message = `An account has at most ${MOST_PASSKEYS} passkeys`;
        throw new APIError("BAD_REQUEST", { code: "TOO_MANY_PASSKEYS", message });
      }
    }
    if (path === "/passkey/verify-authentication" && typeof body?.response?.id !== "string") {
      throw new APIError("BAD_REQUEST", { code: "VALIDATION_ERROR", message: "No credential id" });
    }
    if (
      path === "/verify-email" &&
      (await isWithdrawnEmailChange(db, String(context.query?.token)))
    ) {
      throw context.redirect("/account?done=moved&error=INVALID_TOKEN");
    }
    if (body === undefined) return;
    const { data, error } = fields.safeParse(body);
    if (path === "/sign-up/email" && data?.email) await dropUnfinishedSignUp(db, data.email);
    if (path === "/change-email" && data?.newEmail) {
      const userId = (await getSessionFromCtx(context))?.user.id;
      const holder = await db.user.findUnique({ where: { email: data.newEmail.toLowerCase() } });
      // Better Auth would say that a link is sent, and send none.
      if (userId && holder && holder.id !== userId)
        throw new APIError("UNPROCESSABLE_ENTITY", TAKEN);
    }
    // A new password always signs the other devices out (see ./better-auth.ts). This flag would
    // replace the caller's session too, and their other tabs would take that for a sign-out.
    const forced = path === "/change-password" && { revokeOtherSessions: false };
    if (!error) return { context: { body: { ...data, ...forced } } };
    const field = error.issues[0]?.path[0] as keyof typeof REFUSALS;
    throw new APIError("BAD_REQUEST", REFUSALS[field] ?? NOT_AN_OBJECT);
  });
