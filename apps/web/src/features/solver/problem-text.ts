import { WORD_LENGTHS } from "@itsumoji/core/game";
import { LIST_FILE_LIMITS, type ListProblem } from "@itsumoji/core/list-file";
import { defineText, grouped } from "../../platform/text";

const MEGABYTES = LIST_FILE_LIMITS.bytes / 2 ** 20;
const WORDS = grouped(LIST_FILE_LIMITS.words);
const { min, max } = WORD_LENGTHS;

/** Names why a file is not a word list. */
export const useProblemText = defineText({
  en: (found: ListProblem): string => {
    switch (found.problem) {
      case "empty":
        return "The file has no words.";
      case "too-large":
        return `The file is larger than ${MEGABYTES} MB.`;
      case "too-many":
        return `The file has more than ${WORDS} words.`;
      case "not-text":
        return "This can’t be read as text. Choose its encoding, or save the words as UTF-8 text, one on each line.";
      case "bad-json":
        return 'The file is not a JSON array of words, such as ["crane", "slate"].';
      case "not-a-word":
        return `Line ${found.line}: “${found.text}” is not one word. Put a word on each line, with nothing else.`;
      case "bad-length":
        return `Line ${found.line}: “${found.text}” is not a word of ${min} to ${max} letters.`;
      case "mixed-length":
        return `Line ${found.line}: “${found.text}” does not have ${found.length} letters, as the other words do.`;
    }
  },
  ja: (found) => {
    switch (found.problem) {
      case "empty":
        return "ファイルにことばがありません。";
      case "too-large":
        return `ファイルが${MEGABYTES}MBを超えています。`;
      case "too-many":
        return `ことばが${WORDS}語を超えています。`;
      case "not-text":
        return "テキストとして読み取れません。文字コードを選ぶか、1行に1語ずつ書いてUTF-8で保存し直してください。";
      case "bad-json":
        return '["さくら", "すみれ"] のような、ことばだけのJSON配列にしてください。';
      case "not-a-word":
        return `${found.line}行目の「${found.text}」は1つのことばではありません。1行に1語だけ書いてください。`;
      case "bad-length":
        return `${found.line}行目の「${found.text}」は使えません。使えるのは${min}〜${max}文字のことばです。`;
      case "mixed-length":
        return `${found.line}行目の「${found.text}」は、ほかのことばと同じ${found.length}文字ではありません。`;
    }
  },
});
