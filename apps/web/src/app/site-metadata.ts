import type { Preview } from "@itsumoji/api";
import type { Locale } from "@itsumoji/core/site";
import type { Metadata } from "next";
import { headers } from "next/headers";
import { requestPreferences } from "../platform/request-preferences";

const ABOUT = {
  en: { title: "Itsumoji", description: "A daily word game in Japanese kana and English." },
  ja: { title: "いつもじ", description: "かなと英語で毎日遊べる、ことば当てゲーム。" },
};

export const PICTURE_SIZE = { width: 1200, height: 630 };

const cardOf = (about: { title: string; description: string }, picture = "/preview.png") => ({
  description: about.description,
  openGraph: { ...about, images: { url: picture, ...PICTURE_SIZE } },
});

/** For every page that has nothing of its own to say. */
export async function siteMetadata(): Promise<Metadata> {
  const address = process.env.PUBLIC_URL || `http://${(await headers()).get("host")}`;
  return {
    metadataBase: URL.canParse(address) ? new URL(address) : undefined,
    manifest: "/manifest.webmanifest",
    icons: { icon: "/icon.svg", apple: "/icon-maskable.png" },
    twitter: { card: "summary_large_image" },
    ...cardOf(ABOUT[(await requestPreferences()).preferences.locale]),
  };
}

/** What the API has said of this page's subject. Undefined if it has none, or is asked too often. */
export async function requestPreview(): Promise<Preview | undefined> {
  const header = (await headers()).get("x-preview");
  return header ? JSON.parse(decodeURIComponent(header)) : undefined;
}

type Wording = Record<Locale, { title: string; description?: string }>;

/** A shared link's card, in its list's language: whatever fetches a preview asks for none. */
export async function previewMetadata(
  preview: Preview | undefined,
  wording: Wording,
  picture?: string,
): Promise<Metadata> {
  const locale = preview?.language ?? (await requestPreferences()).preferences.locale;
  const { title, description = ABOUT[locale].description } = wording[locale];
  return cardOf(
    { title: [title, ABOUT[locale].title].filter(Boolean).join(" · "), description },
    picture,
  );
}
