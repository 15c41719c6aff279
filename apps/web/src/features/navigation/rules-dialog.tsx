"use client";

import { scoreRow } from "@itsumoji/core/game";
import { kanaHint } from "@itsumoji/core/language";
import { defineText } from "../../platform/text";
import { Legend } from "../../ui/board/legend";
import { ScoredRow } from "../../ui/board/tile";
import { Link } from "../../ui/button";
import { Credit } from "../../ui/credit";
import { Dialog } from "../../ui/dialog";
import { useSitePageTitles } from "../../ui/site-links";

const EXAMPLE = scoreRow("はんばーぐ", "ぱんけーき", kanaHint);

const REPEATED = scoreRow("geese", "crane");

const useText = defineText({
  en: {
    title: "How to play",
    goal: "Guess the hidden word. Each guess must be a real word, and its tiles show how close you are. A new puzzle begins at your midnight.",
    kana: "In Japanese each kana takes a tile, small kana and ー too, and か is not が. With so many letters, a tile that is not correct may also carry a hint about the kana in that very place.",
    example: "If the word is ぱんけーき, は is nearly ぱ, and ぐ is in the same row as き.",
    repeated:
      "A letter is marked only as often as the word has it. If the word is CRANE, one E is in its place, and the grey ones say that there is no other.",
    typing:
      "Type with the keys on screen, in romaji, or by pasting. Tap the empty row for your phone’s own keyboard, and an earlier guess for its meaning.",
    credits:
      "Japanese words: EDICT, by the Electronic Dictionary Research and Development Group (CC BY-SA 4.0). English words: SCOWL and word-list. English meanings: WordNet 3.1, Princeton University. The definitions of answers are model-written.",
  },
  ja: {
    title: "遊び方",
    goal: "隠されたことばを当てるゲームです。辞書にあることばを入力すると、マスの色と形で答えへの近さがわかります。問題は毎日0時に変わります。",
    kana: "小さい文字や「ー」も1マスに数え、「か」と「が」は別の文字です。かなは種類が多いので、外れたマスには、そこに入る正しい文字のヒントが出ることがあります。",
    example:
      "答えが「ぱんけーき」なら、「は」は「ぱ」と半濁点だけの違い、「ぐ」は「き」と同じ「か行」です。",
    repeated:
      "同じ文字を何度か使うと、答えに含まれる数だけ色がつきます。答えが CRANE なら E は1つなので、残りの E は灰色になります。",
    typing:
      "画面のキーのほか、ローマ字や貼り付けでも入力できます。入力中の行を押すと端末のキーボードが開き、回答済みの行を押すと意味が見られます。",
    credits:
      "日本語の単語：電子辞書研究開発グループの EDICT（CC BY-SA 4.0）。英単語：SCOWL、word-list。英語の語義：プリンストン大学の WordNet 3.1。答えのことばの説明は、AIが書いたものです。",
  },
});

export function RulesDialog({ onClose }: { onClose(): void }) {
  const text = useText();
  const guide = useSitePageTitles().playing;
  return (
    <Dialog title={text.title} onClose={onClose}>
      <div className="flex flex-col gap-3 text-sm">
        <p>{text.goal}</p>
        <Legend language="ja" hints />
        <p>{text.kana}</p>
        <ScoredRow sample row={EXAMPLE} language="ja" />
        <p>{text.example}</p>
        <ScoredRow sample row={REPEATED} language="en" />
        <p>{text.repeated}</p>
        <p>{text.typing}</p>
        <Link className="link w-fit" href="/playing" onClick={onClose}>
          {guide}
        </Link>
        <div className="border-t pt-3">
          <p className="text-soft text-xs">{text.credits}</p>
          <Credit />
        </div>
      </div>
    </Dialog>
  );
}
