import type { Viewport } from "next";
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
  return (
    <html lang={preferences.locale} data-theme={preferences.theme}>
      <body>
        <OldBrowserNotice locale={preferences.locale} />
        <SettingsProvider locale={locale} chosen={chosen}>
          <Shell>{children}</Shell>
        </SettingsProvider>
      </body>
    </html>
  );
}
