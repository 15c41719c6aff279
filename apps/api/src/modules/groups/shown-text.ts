import { fold } from "@itsumoji/core/language";
import { z } from "zod";
import { notAbusive } from "../../platform/inputs";

/** Controls, and the marks that would reverse the text around a name. */
const DISRUPTIVE = /[\p{Cc}\p{Bidi_Control}]/gu;
const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}]/gu;

const tidy = (text: string) =>
  text.replace(/\s/g, " ").replace(DISRUPTIVE, "").replace(/ +/g, " ").trim().normalize();

/** What is left of a name when case, width, script and spaces are set aside. */
export const nameKey = (name: string) => fold(name).replace(UNSEEN, "");

/** An input: one line that other players will see. */
export const shownText = (length: number) =>
  z
    .string()
    .max(length)
    .transform(tidy)
    .refine((text) => nameKey(text) !== "", "Expected some visible text")
    .check(notAbusive);

export const nickname = shownText(24);
