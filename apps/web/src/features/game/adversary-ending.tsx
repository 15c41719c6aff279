"use client";

import type { WordInfo } from "@itsumoji/core/game";
import { useListName } from "../../platform/lists";
import { MODES } from "../../platform/modes";
import { useSettings } from "../../platform/settings";
import { Button } from "../../ui/button";
import { useProductName } from "../../ui/page";
import { WordDetails } from "../../ui/word";
import { Ending } from "./ending";
import type { LocalTable } from "./local-game";
import { type Overtime, OvertimeOffer } from "./overtime";
import { ShareRow } from "./share-row";
import { useGameText } from "./text";

interface AdversaryEndingProps {
  table: LocalTable;
  overtime: Overtime;
  headline: string;
  words: readonly WordInfo[];
  /** The result as it is shared, with no letters. */
  score: string;
}

export function AdversaryEnding({ table, overtime, headline, words, score }: AdversaryEndingProps) {
  const text = useGameText();
  const { locale } = useSettings();
  const title = [useProductName(), useListName()(table.list), MODES.adversary.names[locale]].join(
    " ",
  );
  if (overtime.stage === "offered") return <OvertimeOffer overtime={overtime} />;
  return (
    <Ending
      headline={overtime.isSolved ? text.cameRound : headline}
      spoken={words.map(({ word }) => word).join(", ")}
    >
      <ShareRow lines={[`${title} ${score}`]} path={`/play/${table.list.id}/adversary`} />
      <Button variant="primary" onClick={table.discard}>
        {text.playAgain}
      </Button>
      {words.map((info) => (
        <div key={info.word} className="rounded-xl border bg-card px-3 py-2">
          <WordDetails info={info} language={table.rules.language} />
        </div>
      ))}
    </Ending>
  );
}
