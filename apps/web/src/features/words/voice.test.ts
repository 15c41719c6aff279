import { expect, test } from "vitest";
import { chooseVoice } from "./voice";

const SAFARI = [
  ["Albert", "en-US"],
  ["Daniel", "en-GB"],
  ["Eddy", "ja-JP"],
  ["Grandma (Japanese (Japan))", "ja-JP"],
  ["Kyoko", "ja-JP"],
  ["Samantha", "en-US"],
].map(([name, lang]) => ({ name, lang, voiceURI: name, localService: true, default: true }));

test("where every voice is a default, a natural one of the language speaks", () => {
  expect(chooseVoice(SAFARI, "ja").name).toBe("Kyoko");
  expect(chooseVoice(SAFARI, "en").name).toBe("Samantha");
  expect(chooseVoice(SAFARI.slice(0, 2), "ja")).toBeUndefined();
});
