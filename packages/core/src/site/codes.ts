import { fold } from "../language";

/** The length of one person's one-time code for a class: 54 bits. */
export const PASS_LENGTH = 12;

/** A code as it is typed: in any case or width, with spaces or dashes. */
export function readInviteCode(typed: string): string {
  return fold(typed)
    .replace(/[^a-z\d]/g, "")
    .toUpperCase();
}
