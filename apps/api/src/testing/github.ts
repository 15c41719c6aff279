import { onTestFinished, vi } from "vitest";
import type { Browser } from "./browser";

/** Signs in through a stand-in for GitHub, which knows only octo@example.org. Gives the last reply. */
export async function signInWithGitHub(site: { url: string }, browser: Browser, request: object) {
  const github: Record<string, unknown> = {
    "https://github.com/login/oauth/access_token": { access_token: "token", token_type: "bearer" },
    "https://api.github.com/user": { id: 7, login: "aki", name: "あ".repeat(60) },
    "https://api.github.com/user/emails": [
      { email: "octo@example.org", primary: true, verified: true },
    ],
  };
  const realFetch = fetch;
  vi.stubGlobal("fetch", async (url: string | URL, init?: RequestInit) =>
    String(url).startsWith(site.url) ? realFetch(url, init) : Response.json(github[String(url)]),
  );
  onTestFinished(() => void vi.unstubAllGlobals());

  const begun = await browser.post("/api/auth/sign-in/social", { provider: "github", ...request });
  const { url } = (await begun.json()) as { url: string };
  const state = new URL(url).searchParams.get("state");
  return browser.fetch(`/api/auth/callback/github?code=abc&state=${state}`);
}
