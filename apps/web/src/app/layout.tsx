import type { Viewport } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { requestPreferences } from "../platform/request-preferences";
import { SettingsProvider } from "../platform/settings";
import { OldBrowserNotice } from "./old-browser-notice";
import { Shell } from "./shell";
import { siteMetadata } from "./site-metadata";
import "./globals.css";

export const generateMetadata = siteMetadata;

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#f7f2e8" },
    { media: "(prefers-color-scheme: dark)", color: "#1b1917" },
  ],
};

export default async function RootLayout({ children }: { children: ReactNode }) {
  const { locale, chosen, preferences } = await requestPreferences();
  // The server names it to its own machine's browser, whose address is of no use to others.
  const sharedOrigin = (await headers()).get("x-shared-origin") || undefined;
  return (
    <html
      lang={preferences.locale}
      data-theme={preferences.theme}
      data-shared-origin={sharedOrigin}
    >
      <body>
        <OldBrowserNotice locale={preferences.locale} />
        <SettingsProvider locale={locale} chosen={chosen}>
          <Shell>{children}</Shell>
        </SettingsProvider>
      </body>
    </html>
  );
}
