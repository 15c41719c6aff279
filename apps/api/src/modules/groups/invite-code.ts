import { randomInt } from "node:crypto";
import { fold } from "@itsumoji/core/language";

/** No two of these look alike on a projector, and with no vowels they spell nothing. */
export const SIGNS = "BCDFGHJKMNPQRTVWXY34679";

/** 54 bits. */
const LENGTH = 12;

export function newCode(length: number): string {
  return Array.from({ length }, () => SIGNS[randomInt(SIGNS.length)]).join("");
}

export const newInviteCode = () => newCode(LENGTH);

/** A code as it is typed: in any case or width, with spaces or dashes. */
export function readInviteCode(typed: string): string {
  return fold(typed)
    .replace(/[^a-z\d]/g, "")
    .toUpperCase();
}
