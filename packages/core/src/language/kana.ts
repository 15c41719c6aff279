import type { Hint } from "./language";

/** The 50音 table: a string for each consonant row, a position for each vowel. */
export const KANA_ROWS = [
  "あいうえお",
  "かきくけこ",
  "さしすせそ",
  "たちつてと",
  "なにぬねの",
  "はひふへほ",
  "まみむめも",
  "や ゆ よ",
  "らりるれろ",
  "わゐ ゑを",
] as const;

/** The keys that change the kana before them. */
export const KANA_MODIFIERS = ["゛", "゜", "小"] as const;
export type KanaModifier = (typeof KANA_MODIFIERS)[number];

const pairs = (plain: string, changed: string) =>
  new Map([...plain].map((kana, i) => [kana, changed.charAt(i)]));

const FORMS: Record<KanaModifier, ReadonlyMap<string, string>> = {
  小: pairs("あいうえおつやゆよわ", "ぁぃぅぇぉっゃゅょゎ"),
  ゛: pairs(
    "うかきくけこさしすせそたちつてとはひふへほ",
    "ゔがぎぐげござじずぜぞだぢづでどばびぶべぼ",
  ),
  ゜: pairs("はひふへほ", "ぱぴぷぺぽ"),
};

const PLAIN = new Map(
  Object.values(FORMS).flatMap((forms) =>
    [...forms].map(([plain, form]) => [form, plain] as const),
  ),
);

const PLACES = new Map(
  KANA_ROWS.flatMap((kanas, row) =>
    [...kanas].map((kana, vowel) => [kana, { row, vowel }] as const),
  ),
);

/** The kana without voicing, at full size. */
function plainKana(kana: string): string {
  return PLAIN.get(kana) ?? kana;
}

/** The plain kana, then its small and voiced forms, in the order a phone's key cycles them. */
export function kanaForms(kana: string): string[] {
  const plain = plainKana(kana);
  return [plain, ...Object.values(FORMS).flatMap((forms) => forms.get(plain) ?? [])];
}

/** Applies a modifier, or takes it off again. Undefined where the kana has no such form. */
export function modifyKana(kana: string, modifier: KanaModifier): string | undefined {
  const plain = plainKana(kana);
  const form = FORMS[modifier].get(plain);
  return form === kana ? plain : form;
}

/** A kana's row and vowel as indexes into `KANA_ROWS`. ん and ー have neither. */
export function kanaPlace(kana: string): { row: number; vowel: number } | undefined {
  return PLACES.get(plainKana(kana));
}

export function kanaHint(guessed: string, actual: string): Hint | null {
  if (guessed === actual) return null;
  if (plainKana(guessed) === plainKana(actual)) return "sound";
  const [from, to] = [kanaPlace(guessed), kanaPlace(actual)];
  if (!from || !to) return null;
  if (from.row === to.row) return "row";
  return from.vowel === to.vowel ? "vowel" : null;
}
