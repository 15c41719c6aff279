import { z } from "zod";
import { listId } from "./lists";

export const inList = z.object({ list: listId });
export const typedText = z.string().trim().min(1).max(64);

/** One line of text, as a name or a meaning is. */
export const line = (max: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(max)
    .regex(/^[^\p{Cc}\u2028\u2029]*$/u, "Expected one line")
    .normalize();
