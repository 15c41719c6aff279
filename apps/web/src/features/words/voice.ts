import type { LanguageId } from "@itsumoji/core/language";

type Voice = Pick<SpeechSynthesisVoice, "lang" | "name" | "voiceURI" | "localService" | "default">;

/** The accent that each language's lists are written for. */
const ACCENTS: Record<LanguageId, string> = { ja: "ja-JP", en: "en-US" };

/** Apple's joke and robot voices, which come first in the alphabet and so in its list. */
const NOVELTY =
  /eloquence|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;

/**
 * A natural voice of the language: on the device if it can be, where it works offline and sends the
 * word nowhere, and then of our accent. `default` decides last, as Safari sets it on every voice.
 */
export function chooseVoice<V extends Voice>(voices: readonly V[], language: LanguageId) {
  const tagOf = (voice: V) => voice.lang.replace("_", "-");
  const rank = (voice: V) =>
    8 * Number(!NOVELTY.test(voice.name) && !NOVELTY.test(voice.voiceURI)) +
    4 * Number(voice.localService) +
    2 * Number(tagOf(voice) === ACCENTS[language]) +
    Number(voice.default);
  return voices
    .filter((voice) => tagOf(voice).split("-")[0] === language)
    .sort((a, b) => rank(b) - rank(a))[0];
}
