import { languages, modifyKana } from "../language";
import type { Ruby } from "./example";

/** From KANJIDIC: a kanji's meanings in English, and its readings in hiragana, split by spaces. */
export type KanjiFile = Readonly<Record<string, readonly [meaning: string, readings: string]>>;

export const KANJI_PATH = "/lessons/kanji.json";

const KANJI_RUN = /([\p{sc=Han}々ヶ]+)/u;

/** In a compound, the first kana may be voiced, and the last may double the next consonant. */
function soundsOf(reading: string): string[] {
  const [first, rest] = [reading.charAt(0), reading.slice(1)];
  const voiced = [modifyKana(first, "゛"), modifyKana(first, "゜"), { ち: "じ", つ: "ず" }[first]];
  return [first, ...voiced.flatMap((kana) => kana ?? [])]
    .map((kana) => kana + rest)
    .flatMap((sound) => [sound, sound.replace(/(?<=.)[つちくきうり]$/, "っ")]);
}

/** Shares a reading out among kanji. Undefined where they are only read as a whole, as 今日 is. */
function share(file: KanjiFile, kanji: string[], reading: string, last = ""): Ruby[] | undefined {
  const [text, ...others] = kanji;
  if (text === undefined) return reading === "" ? [] : undefined;
  const own = text === "々" ? last : text;
  const readings = text === "ヶ" ? ["か", "が"] : (file[own]?.[1].split(" ") ?? []);
  for (const sound of readings.flatMap(soundsOf)) {
    const rest = reading.startsWith(sound) && share(file, others, reading.slice(sound.length), own);
    if (rest) return [{ text, reading: sound }, ...rest];
  }
  return undefined;
}

/** Every way to lay a reading over the runs of kanji and the kana between them. */
function* layouts(file: KanjiFile, runs: string[], reading: string): Generator<Ruby[]> {
  const [text, ...others] = runs;
  if (text === undefined) {
    if (reading === "") yield [];
  } else if (KANJI_RUN.test(text)) {
    for (let length = 1; length <= reading.length; length++) {
      const own = reading.slice(0, length);
      for (const rest of layouts(file, others, reading.slice(length))) {
        yield [...(share(file, [...text], own) ?? [{ text, reading: own }]), ...rest];
      }
    }
  } else {
    const kana = languages.ja.normalize(text);
    if (!reading.startsWith(kana)) return;
    for (const rest of layouts(file, others, reading.slice(kana.length))) yield [{ text }, ...rest];
  }
}

/** A spelling with its furigana, kanji by kanji where their readings add up to the word's. */
export function furigana(spelling: string, word: string, file: KanjiFile = {}): Ruby[] {
  if (!KANJI_RUN.test(spelling)) return [{ text: spelling }];
  const explained = (layout: Ruby[]) =>
    layout.filter(({ text, reading }) => reading && share(file, [...text], reading)).length;
  const found = [...layouts(file, spelling.split(KANJI_RUN).filter(Boolean), word)];
  return (
    found.sort((a, b) => explained(b) - explained(a))[0] ?? [{ text: spelling, reading: word }]
  );
}

/** Each kanji of a spelling, with the reading that it has there if it has one of its own. */
export function kanjiIn(spelling: string, word: string, file: KanjiFile) {
  const all = furigana(spelling, word, file).flatMap(({ text, reading }) =>
    [...text].flatMap((kanji) => {
      const meaning = file[kanji]?.[0];
      return meaning ? [{ kanji, meaning, reading: text === kanji ? reading : undefined }] : [];
    }),
  );
  return all.filter((it, i) => all.findIndex(({ kanji }) => kanji === it.kanji) === i);
}
