"use client";

import { ANY_LENGTHS, GUESS_LIMITS, type ListLength, WORD_LENGTHS } from "@itsumoji/core/game";
import { defineText } from "../platform/text";
import { SelectField, Switch } from "./fields";

const { min, max } = ANY_LENGTHS;

export const useListFieldText = defineText({
  en: {
    length: "Letters in a word",
    anyLength: `Any (${min} to ${max})`,
    maxGuesses: "Guesses allowed",
    byLength: "By length",
    anyLetters: "Accept any letters as a guess",
    anyLettersHelp: "For beginners: a guess need not be a real word.",
  },
  ja: {
    length: "文字数",
    anyLength: `${min}〜${max}文字`,
    maxGuesses: "回答できる回数",
    byLength: "文字数による",
    anyLetters: "どんな文字の並びでも回答できる",
    anyLettersHelp: "初心者向け。辞書にないことばも入力できます。",
  },
});

interface FieldProps<T> {
  value: T;
  onChange(value: T): void;
}

const numbers = ({ min, max }: { min: number; max: number }) =>
  Array.from({ length: max - min + 1 }, (_, i) => min + i).map((n) => <option key={n}>{n}</option>);

export function LengthField({ value, onChange }: FieldProps<ListLength>) {
  const text = useListFieldText();
  return (
    <SelectField label={text.length} value={value} onChange={(to) => onChange(Number(to) || "any")}>
      <option value="any">{text.anyLength}</option>
      {numbers(WORD_LENGTHS)}
    </SelectField>
  );
}

/** Null stands for `usual` or, with none, the usual limit of each length. */
export function GuessLimitField({
  value,
  usual,
  onChange,
}: FieldProps<number | null> & { usual?: number | null }) {
  const text = useListFieldText();
  return (
    <SelectField
      label={text.maxGuesses}
      value={value ?? usual ?? ""}
      onChange={(to) => onChange(Number(to) || null)}
    >
      {!usual && <option value="">{text.byLength}</option>}
      {numbers(GUESS_LIMITS)}
    </SelectField>
  );
}

export function AnyLettersField({ value, onChange }: FieldProps<boolean>) {
  const text = useListFieldText();
  return (
    <Switch
      label={text.anyLetters}
      help={text.anyLettersHelp}
      checked={value}
      onChange={onChange}
    />
  );
}
