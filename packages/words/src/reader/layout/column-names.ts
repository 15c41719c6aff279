import { fold } from "@itsumoji/core/language";

const NAMES = {
  reading:
    "reading kana hiragana katakana furigana yomi yomigana 読み 読み方 読み仮名 読みがな よみ よみかた よみがな かな 仮名 ひらがな 平仮名 かたかな ふりがな 振り仮名",
  term: "word term vocab vocabulary expression headword entry lemma front question base infinitive 原形 問題 単語 語 語彙 言葉 ことば たんご 見出し 見出し語 用語 語句 表現 表面",
  kanji: "kanji spelling written writing 漢字 かんじ 表記 漢字表記 つづり 綴り",
  meaning:
    "meaning definition gloss translation description back sense answer 答え 意味 いみ 訳 語義 定義 説明 和訳 英訳 日本語訳 英語訳 裏面",
  japanese: "japanese ja jp 日本語",
  english: "english en 英語 英単語",
  romaji: "romaji rōmaji ろーま字",
  role: "role 役割",
  tag: "tag lesson chapter unit level week topic category jlpt cefr たぐ れっすん れべる かてごり かてごりー 課 章 単元 級 分類",
  other:
    "id no number index rank count guid deck notetype note example sentence audio sound image pos partofspeech frequency pronunciation phonetic ipa past participle pastparticiple plural inflection synonym antonym 過去形 過去分詞 発音 発音記号 用例 番号 品詞 備考 例文 音声 画像",
};

/** What a header says of its column. What that means depends on the list's language. */
export type ColumnName = keyof typeof NAMES;

const KINDS = new Map(
  (Object.keys(NAMES) as ColumnName[]).flatMap((kind) =>
    NAMES[kind].split(" ").map((name) => [name, kind] as const),
  ),
);

const kindOf = (name: string) => KINDS.get(name) ?? KINDS.get(name.replace(/s$/, ""));

/** A header without the number that tells it from its twin. */
export const unnumbered = (header = "") => fold(header.slice(0, 60)).replace(/[\d\s_.()]/g, "");

/** The cell is a known header and nothing more: `Reading`, `Words`, `読み（ひらがな）`. */
export function namedColumn(cell: string): ColumnName | undefined {
  if (cell.length > 40) return undefined;
  return kindOf(fold(cell).replace(/\(.*\)|[\s_.:#*-]/g, ""));
}

/** Also finds the name inside a longer header, such as `waller_definition` or `Vocab-Kana`. */
export function hintedColumn(cell: string): ColumnName | undefined {
  const parts = fold(cell.slice(0, 60).replace(/([a-z])([A-Z])/g, "$1 $2")).split(/[^\p{L}]+/u);
  const kinds = parts.map(kindOf);
  const order: ColumnName[] = ["other", "tag", "romaji", "meaning", "reading", "kanji"];
  return namedColumn(cell) ?? order.find((kind) => kinds.includes(kind)) ?? kinds.find(Boolean);
}
