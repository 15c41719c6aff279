import { fold } from "./fold";
import type { Language } from "./language";

export const english: Language = {
  id: "en",
  names: { en: "English", ja: "英語" },
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  unit: "letter",
  hasSpellings: false,
  keyboard: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  normalize: fold,
  compose: (typed) => ({ letters: fold(typed), pending: "" }),
  read: fold,
};
