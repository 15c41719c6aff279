"use client";

import type { WordInfo } from "@itsumoji/core/game";
import { useListName } from "../../platform/lists";
import { type LocalMode, MODES } from "../../platform/modes";
import { useSettings } from "../../platform/settings";
import { sharedLink } from "../../platform/shared-link";
import { Button } from "../../ui/button";
import { useProductName } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { WordDetails } from "../../ui/word";
import type { LocalTable } from "./local-game";
import { Ending } from "./result";
import { useGameText } from "./text";

interface ModeEndingProps {
  table: LocalTable;
  mode: LocalMode;
  headline: string;
  words: readonly WordInfo[];
  /** The result as it is shared, with no letters. */
  score: string;
}

export function ModeEnding({ table, mode, headline, words, score }: ModeEndingProps) {
  const text = useGameText();
  const { locale } = useSettings();
  const title = [useProductName(), useListName()(table.list), MODES[mode].names[locale]].join(" ");
  return (
    <Ending headline={headline}>
      <div className="grid grid-cols-2 gap-2">
        <ShareButton
          text={() => `${title} ${score}\n${sharedLink(`/play/${table.list.id}/${mode}`)}`}
        />
        <Button onClick={table.discard}>{text.playAgain}</Button>
      </div>
      {words.map((info) => (
        <div key={info.word} className="rounded-xl border bg-card px-3 py-2">
          <WordDetails info={info} language={table.rules.language} />
        </div>
      ))}
    </Ending>
  );
}
