import { expect, test } from "vitest";
import { givesAway } from ".";

const holds = (word, spelling, clue) =>
  givesAway(
    clue,
    { word, spellings: spelling ? [spelling] : [], meanings: [] },
    /[a-z]/.test(word) ? "en" : "ja",
  );

test.each([
  ["other", "", "not this, the OTHER one"],
  ["other", "", "答えはｏｔｈｅｒです"],
  ["crane", "", "Two cranes"],
  ["crane", "", "a crane's neck"],
  ["crane", "", "c-r-a-n-e"],
  ["dance", "", "Go dancing"],
  ["carry", "", "it carries"],
  ["alone", "", "a lone wolf"],
  ["しゅくだい", "宿題", "夏休みの宿題"],
  ["しゅくだい", "宿題", "ｼｭｸﾀﾞｲ"],
  ["しゅくだい", "宿題", "syukudai"],
  ["しゅくだい", "宿題", "shuku-dai"],
  ["しゅくだい", "宿題", "shukudaichou"],
  ["ふりかえる", "振り返る", "振り返った"],
  ["とうふ", "豆腐", "Tōfu"],
  ["とうふ", "豆腐", "toufu"],
  ["こーひー", "コーヒー", "ko-hi-"],
  ["ほんや", "本屋", "a hon'ya"],
])("%s (%s) is given away by %s", (word, spelling, clue) => {
  expect(holds(word, spelling, clue)).toBe(true);
});

test.each([
  ["other", "", "Your mother and brother"],
  ["plane", "", "flies round the planet"],
  ["heart", "", "the artist's organ"],
  ["だいがく", "大学", "高校の次の学校"],
  ["いえ", "家", "a place for friends"],
  ["おなじ", "同じ", "on a jig"],
  ["さくら", "さくら", "春にさく"],
])("%s (%s) may have the clue %s", (word, spelling, clue) => {
  expect(holds(word, spelling, clue)).toBe(false);
});
