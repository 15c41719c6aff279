"use client";

import { PracticeGame } from "../../../features/game/practice-game";
import { WordPractice } from "../../../features/words/word-practice";

export default function WordPracticePage() {
  return <WordPractice Game={PracticeGame} />;
}
