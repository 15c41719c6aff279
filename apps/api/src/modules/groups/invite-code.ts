import { randomInt } from "node:crypto";
import { fold } from "@itsumoji/core/language";

/** No two of these look alike on a projector, and with no vowels they spell nothing. */
const SIGNS = "BCDFGHJKMNPQRTVWXY34679";

/** 54 bits. */
const LENGTH = 12;

export function newInviteCode(): string {
  return Array.from({ length: LENGTH }, () => SIGNS[randomInt(SIGNS.length)]).join("");
}

/** A code as it is typed: in any case or width, with spaces or dashes. */
export function readInviteCode(typed: string): string {
  return fold(typed)
    .replace(/[^a-z\d]/g, "")
    .toUpperCase();
}
