import { isSurplus, type Mark, type Row } from "@itsumoji/core/game";
import { type Hint, KANA_ROWS, kanaForms, kanaPlace } from "@itsumoji/core/language";
import { defineText } from "../../platform/text";

const CONSONANTS = ["a–o", "k–", "s–", "t–", "n–", "h–", "m–", "y–", "r–", "w–"];

/** The kana that a hint on `letter` points to. */
function around(letter: string) {
  const { row, vowel } = kanaPlace(letter) ?? { row: 0, vowel: 0 };
  const spaced = (kanas: Iterable<string>) =>
    [...kanas].filter((kana) => /[^ ゐゑ]/.test(kana)).join(" ");
  return {
    forms: spaced(kanaForms(letter).filter((form) => form !== letter)),
    row: spaced(KANA_ROWS[row] ?? ""),
    column: spaced(KANA_ROWS.map((kanas) => kanas.charAt(vowel))),
    rowName: `${KANA_ROWS[row]?.charAt(0)}行`,
    columnName: `${KANA_ROWS[0].charAt(vowel)}段`,
    consonant: CONSONANTS[row] ?? "",
    vowel: "aiueo".charAt(vowel),
  };
}

type Around = ReturnType<typeof around>;

type Verdict = Mark | "surplus";

interface MarkText {
  marks: Record<Verdict, string>;
  hints: Record<Hint, string>;
  badges: Record<Hint, (kana: Around) => string>;
  explanations: Record<Hint, (kana: Around) => string>;
  comma: string;
}

const useText = defineText<MarkText>({
  en: {
    marks: {
      correct: "correct",
      present: "elsewhere in the word",
      absent: "not in the word",
      surplus: "no more of this letter",
    },
    hints: { sound: "nearly this kana", row: "same row", vowel: "same vowel" },
    badges: { sound: () => "≈", row: (kana) => kana.consonant, vowel: (kana) => `–${kana.vowel}` },
    explanations: {
      sound: (kana) =>
        `Nearly: only voicing or size differs. The kana here is ${kana.forms.replace(" ", " or ")}.`,
      row: (kana) => `Same row: the kana here is another of ${kana.row}, perhaps voiced or small.`,
      vowel: (kana) =>
        `Same vowel: the kana here ends in “${kana.vowel}” too (${kana.column}), perhaps voiced or small.`,
    },
    comma: ", ",
  },
  ja: {
    marks: {
      correct: "位置も正解",
      present: "別の位置にある",
      absent: "含まれない",
      surplus: "答えにこれ以上は含まれない",
    },
    hints: { sound: "おしい", row: "同じ行", vowel: "同じ段" },
    badges: {
      sound: () => "おしい",
      row: (kana) => kana.rowName,
      vowel: (kana) => kana.columnName,
    },
    explanations: {
      sound: (kana) =>
        `おしい！ 濁点や大きさだけが違います。ここは「${kana.forms.replace(" ", "」か「")}」です。`,
      row: (kana) =>
        `同じ行：ここは${kana.rowName}（${kana.row}）の別の文字です。濁点つきや小さい文字も含みます。`,
      vowel: (kana) =>
        `同じ段：ここは${kana.columnName}（${kana.column}）の別の文字です。濁点つきや小さい文字も含みます。`,
    },
    comma: "、",
  },
});

/** Words for marks and hints, for the eye and for a screen reader. */
export function useMarkText() {
  const text = useText();
  const tile = (letter: string, mark?: Verdict, hint?: Hint | null) =>
    [letter, mark && text.marks[mark], hint && text.hints[hint]].filter(Boolean).join(text.comma);
  const verdict = (row: Row, i: number) => (isSurplus(row, i) ? "surplus" : row.marks[i]);
  return {
    tile,
    verdict,
    row: (row: Row) =>
      [...row.word].map((letter, i) => tile(letter, verdict(row, i), row.hints?.[i])).join("; "),
    /** The row or the vowel that these kana have in common, if any. It never names a kana. */
    shared(letters: readonly string[]): string | undefined {
      const [first = ""] = letters;
      const place = kanaPlace(first);
      const kind = (["row", "vowel"] as const).find(
        (it) => place && letters.every((other) => kanaPlace(other)?.[it] === place[it]),
      );
      return kind && text.badges[kind](around(first));
    },
    badge: (letter: string, hint: Hint) => text.badges[hint](around(letter)),
    explain: (letter: string, hint: Hint) => text.explanations[hint](around(letter)),
  };
}
