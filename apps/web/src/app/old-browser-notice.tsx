import type { Locale } from "@itsumoji/core/site";
import { headers } from "next/headers";
import { isTooOld, OLDEST_BROWSERS } from "../platform/oldest-browsers";

const WORDS: Record<Locale, string> = {
  en: `This browser is too old, and the game may not work in it. Update it, or use one of these or later: ${OLDEST_BROWSERS}.`,
  ja: `ブラウザーが古いため、正しく動かないことがあります。更新するか、次のバージョン以降をお使いください：${OLDEST_BROWSERS}`,
};

/** Drawn by the server and styled in place, since neither our scripts nor our styles may load. */
export async function OldBrowserNotice({ locale }: { locale: Locale }) {
  if (!isTooOld((await headers()).get("user-agent") ?? "")) return null;
  return (
    <p role="alert" style={{ margin: 0, padding: 12, background: "#f4cf62", color: "#29241f" }}>
      {WORDS[locale]}
    </p>
  );
}
