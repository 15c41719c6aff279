import type { Visit } from "../http/visit";
import type { Platform } from "../platform";

export interface User {
  readonly id: string;
  readonly email: string;
  readonly name: string;
  readonly role: "player" | "admin";
}

/** The signed-in user. There is no way to sign in yet. */
export async function userOf(_platform: Platform, _visit: Visit): Promise<User | null> {
  return null;
}
