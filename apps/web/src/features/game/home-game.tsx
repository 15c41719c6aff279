"use client";

import { HOME_LISTS } from "@itsumoji/core/site";
import { useState } from "react";
import { changeSettings, useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { FirstQuestion } from "./first-question";
import { ServerGame } from "./server-game";

const useText = defineText({
  en: "The list you played has been retired, so this is the default one. Your stats are kept.",
  ja: "遊んでいたリストは公開を終了したため、標準のリストを開きました。成績は残っています。",
});

/** Today's puzzle of the player's own list or, once that is retired, of the default one. */
export function HomeGame() {
  const note = useText();
  const { list: chosen, isListChosen } = useSettings();
  // A list that is chosen on another device must not take away the board in play.
  const [played, setPlayed] = useState<string>();
  const list = played ?? chosen;
  const [standIn, setStandIn] = useState<string>();
  const fallBack = () => {
    const [usual = list] = HOME_LISTS;
    setPlayed(undefined);
    setStandIn(usual);
    changeSettings({ list: usual });
  };
  return (
    <ServerGame
      key={list}
      source={{ list }}
      banner={standIn === list ? <p role="status">{note}</p> : undefined}
      question={!isListChosen && <FirstQuestion />}
      onGuess={() => setPlayed(list)}
      onListGone={list === HOME_LISTS[0] ? undefined : fallBack}
    />
  );
}
