"use client";

import type { LanguageId } from "@itsumoji/core/language";
import { Volume2 } from "lucide-react";
import { useSyncExternalStore } from "react";
import { IconButton } from "../../ui/button";
import { useWordsText } from "./text";

const speech = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

function subscribe(listener: () => void) {
  speech()?.addEventListener?.("voiceschanged", listener);
  return () => speech()?.removeEventListener?.("voiceschanged", listener);
}

/** A voice on the device comes first: it works offline, and sends the word nowhere. */
function findVoice(language: LanguageId): SpeechSynthesisVoice | undefined {
  const rank = (voice: SpeechSynthesisVoice) =>
    2 * Number(voice.localService) + Number(voice.default);
  return speech()
    ?.getVoices()
    .filter((voice) => voice.lang.split(/[-_]/)[0] === language)
    .sort((a, b) => rank(b) - rank(a))[0];
}

/** Says a word aloud. It is there only where the browser has a voice for the language. */
export function SpeakButton({ word, language }: { word: string; language: LanguageId }) {
  const text = useWordsText();
  const hasVoice = useSyncExternalStore(
    subscribe,
    () => findVoice(language) !== undefined,
    () => false,
  );
  const speak = () => {
    const utterance = new SpeechSynthesisUtterance(word);
    utterance.lang = language;
    utterance.voice = findVoice(language) ?? null;
    speech()?.cancel();
    speech()?.speak(utterance);
  };
  return hasVoice && <IconButton icon={Volume2} label={text.listen} onClick={speak} />;
}
