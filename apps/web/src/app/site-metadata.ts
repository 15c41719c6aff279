import type { Metadata } from "next";
import { headers } from "next/headers";
import { requestPreferences } from "../platform/request-preferences";

const ABOUT = {
  en: { title: "Itsumoji", description: "A daily word game in Japanese kana and English." },
  ja: { title: "いつもじ", description: "かなと英語で毎日遊べる、ことば当てゲーム。" },
};

/** The same for every page, so that a shared link's preview can spoil nothing. */
export async function siteMetadata(): Promise<Metadata> {
  const about = ABOUT[(await requestPreferences()).preferences.locale];
  const address = process.env.PUBLIC_URL || `http://${(await headers()).get("host")}`;
  return {
    metadataBase: URL.canParse(address) ? new URL(address) : undefined,
    description: about.description,
    manifest: "/manifest.webmanifest",
    icons: { icon: "/icon.svg", apple: "/icon-maskable.png" },
    openGraph: { ...about, images: { url: "/preview.png", width: 1200, height: 630 } },
    twitter: { card: "summary_large_image" },
  };
}
