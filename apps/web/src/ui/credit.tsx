"use client";

import type { LanguageId } from "@itsumoji/core/language";
import { createContext, type ReactNode, use, useLayoutEffect, useReducer } from "react";
import { EDRDG_LICENCE, isFromEdrdg } from "../platform/edrdg";
import { defineText } from "../platform/text";

const useText = defineText({
  en: "Dictionary: EDICT, © EDRDG, CC BY-SA 4.0",
  ja: "辞書：EDICT（© EDRDG、CC BY-SA 4.0）",
});

export function Credit() {
  return (
    <p className="text-soft text-xs">
      <a
        className="inline-block py-1 underline"
        href={EDRDG_LICENCE}
        target="_blank"
        rel="noreferrer"
      >
        {useText()}
      </a>
    </p>
  );
}

const CountWords = createContext<((change: number) => void) | undefined>(undefined);

/** Puts the credit under its children, once, while any of them shows a Japanese word's entry. */
export function Credited({ children }: { children: ReactNode }) {
  const [shown, count] = useReducer((total: number, change: number) => total + change, 0);
  return (
    <>
      <CountWords value={count}>{children}</CountWords>
      {shown > 0 && <Credit />}
    </>
  );
}

/** For a component that shows spellings or meanings. The nearest page or dialog gives the credit. */
export function useCredit(language: LanguageId): void {
  const count = use(CountWords);
  useLayoutEffect(() => {
    if (!count || !isFromEdrdg(language)) return;
    count(1);
    return () => count(-1);
  }, [count, language]);
}
