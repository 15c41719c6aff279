import type { User } from "../../platform/auth";
import type { Platform } from "../../platform/platform";

const PROVIDERS = ["google", "github"] as const;

/** What the sign-in page may offer on this site. */
export const siteMethods = ({ config }: Platform) => ({
  providers: PROVIDERS.filter((provider) => config[provider]),
  mail: config.mail !== undefined,
});

/** How this user can sign in, without any of the secrets. */
export async function waysIn({ db }: Platform, { id: userId }: Pick<User, "id">) {
  const accounts = await db.account.findMany({ where: { userId } });
  const passkeys = await db.passkey.findMany({ where: { userId }, orderBy: { createdAt: "asc" } });
  return {
    password: accounts.some(({ providerId }) => providerId === "credential"),
    linked: accounts
      .filter(({ providerId }) => providerId !== "credential")
      .map(({ id, providerId }) => ({ id, provider: providerId })),
    passkeys: passkeys.map(({ id, name, createdAt }) => ({
      id,
      name,
      createdAt: createdAt?.toISOString() ?? null,
    })),
  };
}
