import { fold } from "./fold";
import { kanaToRomaji } from "./hepburn";
import { KANA_ROWS, kanaForms, kanaHint } from "./kana";
import type { Language } from "./language";
import { withLongVowels } from "./long-vowels";
import { romajiReadings, romajiToKana } from "./romaji";

const DASHES = /[-‐‑‒–—―−─]/g;

function normalize(text: string): string {
  return fold(text).replace(DASHES, "ー").replaceAll("ゕ", "か").replaceAll("ゖ", "け").normalize();
}

export const japanese: Language = {
  id: "ja",
  names: { en: "Japanese", ja: "日本語" },
  alphabet: [...KANA_ROWS.join("").replaceAll(" ", ""), "ん", "ー"].flatMap(kanaForms).join(""),
  unit: "kana",
  hasSpellings: true,
  keyboard: [
    "あかさたなはまやらわ",
    "いきしちにひみ りを",
    "うくすつぬふむゆるん",
    "えけせてねへめ れー",
    "おこそとのほもよろ ",
  ],
  normalize,
  compose(typed, options) {
    const text = romajiToKana(normalize(typed), options);
    const pending = /([td]['’])?[a-z]*$/.exec(text)?.[0] ?? "";
    return { letters: text.slice(0, text.length - pending.length), pending };
  },
  read: (typed, options) => romajiToKana(normalize(typed), options).replace(/n$/, "ん"),
  readings: (typed) => romajiReadings(normalize(typed)),
  looseReadings: (typed) => withLongVowels(normalize(typed)),
  romanize: kanaToRomaji,
  hint: kanaHint,
};
