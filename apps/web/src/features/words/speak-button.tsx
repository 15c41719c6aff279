"use client";

import type { LanguageId } from "@itsumoji/core/language";
import { headwordOf } from "@itsumoji/core/phrase";
import { Volume2 } from "lucide-react";
import { useSyncExternalStore } from "react";
import { IconButton } from "../../ui/button";
import { useWordsText } from "./text";
import { chooseVoice } from "./voice";

const speech = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

function subscribe(listener: () => void) {
  speech()?.addEventListener?.("voiceschanged", listener);
  return () => speech()?.removeEventListener?.("voiceschanged", listener);
}

const findVoice = (language: LanguageId) => chooseVoice(speech()?.getVoices() ?? [], language);

interface SpeakProps {
  word: string;
  /** A phrase is said with its spaces. */
  spellings?: readonly string[] | undefined;
  language: LanguageId;
}

/** Says a word aloud. It is there only where the browser has a voice for the language. */
export function SpeakButton({ word, spellings = [], language }: SpeakProps) {
  const text = useWordsText();
  const hasVoice = useSyncExternalStore(
    subscribe,
    () => findVoice(language) !== undefined,
    () => false,
  );
  const speak = () => {
    const utterance = new SpeechSynthesisUtterance(headwordOf({ word, spellings }));
    utterance.voice = findVoice(language) ?? null;
    // Some browsers go by this alone, and need its region.
    utterance.lang = utterance.voice?.lang.replace("_", "-") ?? language;
    speech()?.cancel();
    speech()?.speak(utterance);
  };
  return hasVoice && <IconButton icon={Volume2} label={text.listen} onClick={speak} />;
}
