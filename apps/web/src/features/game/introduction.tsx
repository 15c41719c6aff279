"use client";

import { givesHints, languages } from "@itsumoji/core/language";
import { X } from "lucide-react";
import { useEffect } from "react";
import type { ListShape } from "../../platform/lists";
import { changeSettings, useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { Legend } from "../../ui/board/legend";
import { IconButton } from "../../ui/button";

const useText = defineText({
  en: {
    title: ({ length, maxGuesses, language }: ListShape) =>
      `Find the ${length}-${languages[language].unit} word in ${maxGuesses} guesses`,
    tap: "A hint is about the kana in that place: tap it for more. You can type in romaji too.",
    dismiss: "Hide the rules",
  },
  ja: {
    title: ({ length, maxGuesses }) => `${length}文字のことばを${maxGuesses}回以内に当てよう`,
    tap: "ヒントは、そのマスに入る正しい文字の手がかりです。押すと説明が出ます。",
    dismiss: "説明を閉じる",
  },
});

interface IntroductionProps {
  shape: ListShape;
  hasBegun: boolean;
}

/**
 * The rules in brief, over the rows that are still empty. It never stands between player and keys.
 * Whoever has seen it without hints sees it again on their first board with them.
 */
export function Introduction({ shape, hasBegun }: IntroductionProps) {
  const text = useText();
  const { hints, introduced, marksIntroduced } = useSettings();
  const hasHints = hints && givesHints(shape.language);
  const isNew = !introduced && (hasHints || !marksIntroduced);
  const seen = hasHints ? "introduced" : "marksIntroduced";

  useEffect(() => {
    if (isNew && hasBegun) changeSettings({ [seen]: true });
  }, [isNew, hasBegun, seen]);

  if (!isNew || hasBegun) return null;
  return (
    <aside className="absolute inset-x-2 bottom-0 z-10 mx-auto max-h-[80%] max-w-sm overflow-auto rounded-xl border bg-card pb-2.5 pl-3 shadow-lg">
      <div className="flex items-center justify-between">
        <h2 className="font-bold text-sm">{text.title(shape)}</h2>
        <IconButton
          icon={X}
          label={text.dismiss}
          onClick={() => changeSettings({ [seen]: true })}
        />
      </div>
      <div className="flex flex-col gap-2 pr-3">
        <Legend language={shape.language} hints={hasHints} />
        {hasHints && <p className="text-soft text-xs">{text.tap}</p>}
      </div>
    </aside>
  );
}
