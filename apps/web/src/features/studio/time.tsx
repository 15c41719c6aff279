"use client";

import { useSettings } from "../../platform/settings";

export function Time({ at }: { at: string }) {
  const { locale } = useSettings();
  return (
    <time dateTime={at}>
      {new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" })}
    </time>
  );
}
