"use client";

import { RecallGame } from "../../../features/game/recall-game";
import { WordPractice } from "../../../features/words/word-practice";

export default function WordPracticePage() {
  return <WordPractice Game={RecallGame} />;
}
