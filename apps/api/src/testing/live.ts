import type { Browser } from "./browser";

/** Opens a browser's live-update stream, and gathers what arrives. */
export async function listenLive(browser: Pick<Browser, "fetch">) {
  const leaving = new AbortController();
  const response = await browser.fetch("/api/live", { signal: leaving.signal });
  let text = "";
  const read = async () => {
    for await (const chunk of response.body ?? []) text += Buffer.from(chunk).toString();
  };
  const ended = read().then(
    () => "ended",
    () => "broken",
  );
  return { status: response.status, ended, text: () => text, close: () => leaving.abort() };
}
