import { randomInt } from "node:crypto";

/** No two of these look alike on a projector, and with no vowels they spell nothing. */
export const SIGNS = "BCDFGHJKMNPQRTVWXY34679";

/** 54 bits. */
const LENGTH = 12;

export function newCode(length: number): string {
  return Array.from({ length }, () => SIGNS[randomInt(SIGNS.length)]).join("");
}

export const newInviteCode = () => newCode(LENGTH);
