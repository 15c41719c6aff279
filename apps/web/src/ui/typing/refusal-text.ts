import type { Refusal } from "@itsumoji/core/game";
import { defineText, formatDay } from "../../platform/text";

const isKanji = (letter: string) => /\p{sc=Han}/u.test(letter);

/** Names the cause of a refused guess. */
export const useRefusalText = defineText({
  en: (refusal: Refusal): string => {
    switch (refusal.reason) {
      case "game-over":
        if (!("isLate" in refusal)) return "This game is over.";
        return "isRight" in refusal && refusal.isRight
          ? "That was right, but it arrived after the word had closed."
          : "That guess arrived after the word had closed.";
      case "bad-letter":
        return isKanji(refusal.letter)
          ? `“${refusal.letter}” is a kanji. Spell the word out, without converting it.`
          : `“${refusal.letter}” isn’t a letter in this game.`;
      case "wrong-length":
        return `A guess needs exactly ${refusal.length} letters.`;
      case "unknown-word":
        return refusal.acceptedFrom
          ? `${refusal.word.toUpperCase()} is new. Puzzles accept it from ${formatDay(refusal.acceptedFrom, "en")}.`
          : `${refusal.word.toUpperCase()} isn’t in the word list.`;
      case "ambiguous-word":
        return "That can be more than one word. Which did you mean?";
      case "hard-position":
        return `Hard mode: letter ${refusal.position} must be ${refusal.letter.toUpperCase()}.`;
      case "hard-count":
        return refusal.count === 1
          ? `Hard mode: the guess must contain ${refusal.letter.toUpperCase()}.`
          : `Hard mode: ${refusal.count} ${refusal.letter.toUpperCase()}s are known, so use them all.`;
    }
  },
  ja: (refusal) => {
    switch (refusal.reason) {
      case "game-over":
        if (!("isLate" in refusal)) return "このゲームは終了しています。";
        return "isRight" in refusal && refusal.isRight
          ? "正解でしたが、届いたときには締め切られていました。"
          : "回答が届いたときには締め切られていました。";
      case "bad-letter":
        return isKanji(refusal.letter)
          ? `「${refusal.letter}」は漢字です。変換せずに入力してください。`
          : `「${refusal.letter}」は使えない文字です。`;
      case "wrong-length":
        return `${refusal.length}文字のことばを入力してください。`;
      case "unknown-word":
        return refusal.acceptedFrom
          ? `「${refusal.word.toUpperCase()}」は新しく追加されたことばで、${formatDay(refusal.acceptedFrom, "ja")}の問題から使えます。`
          : `「${refusal.word.toUpperCase()}」は辞書にありません。`;
      case "ambiguous-word":
        return "当てはまることばが複数あります。どれにしますか？";
      case "hard-position":
        return `ハードモード：${refusal.position}文字目は「${refusal.letter.toUpperCase()}」にしてください。`;
      case "hard-count":
        return `ハードモード：「${refusal.letter.toUpperCase()}」を${refusal.count > 1 ? `${refusal.count}つ` : ""}使ってください。`;
    }
  },
});
