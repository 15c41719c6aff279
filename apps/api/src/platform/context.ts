import type { User } from "./auth";
import type { Visit } from "./http/visit";
import type { Platform } from "./platform";

export interface Player {
  readonly id: string;
  readonly guest: boolean;
  /** The classes in which a code has given this guest's place to another device. */
  readonly elsewhere?: readonly string[];
}

/** Who is calling. Each question reaches the database once, however many calls are batched. */
export interface Context {
  readonly platform: Platform;
  readonly visit: Visit;
  findUser(): Promise<User | null>;
  findPlayer(): Promise<Player | null>;
  findPlayerId(): Promise<string | null>;
  /** Makes a guest, and sets its cookie, if the caller is nobody yet. */
  ensurePlayer(): Promise<Player>;
  /** False if the caller's player has been deleted since. One who has been merged is followed. */
  recheckPlayer(): Promise<boolean>;
  /** Who makes this call. Where a pupil's code has been entered, calls about their class are theirs. */
  about(procedure: string, input: unknown): Promise<Context>;
}

/** What a procedure or a download is given. */
export interface Call<Input> {
  readonly ctx: Context;
  readonly input: Input;
}

/** Makes a request's context. The players module knows who is who, so the server passes it in. */
export type ContextOf = (platform: Platform, visit: Visit) => Context;
