import { createTRPCClient, httpLink, TRPCClientError } from "@trpc/client";
import type { AppRouter } from "../router";

/** A client that keeps cookies and sends an Origin, as one browser does. */
export function openBrowser(origin: () => string, cookies = new Map<string, string>()) {
  const cookieHeader = () => [...cookies].map(([name, value]) => `${name}=${value}`).join("; ");

  function keep(setCookie: string) {
    const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(setCookie) ?? [];
    if (value === "" || /max-age=0(;|$)/i.test(setCookie)) cookies.delete(name);
    else cookies.set(name, value);
  }

  /** Takes a path or a whole address. Redirects are not followed. */
  async function send(path: string | URL, init: RequestInit = {}) {
    const headers = new Headers(init.headers);
    if (cookies.size > 0 && !headers.has("cookie")) headers.set("cookie", cookieHeader());
    if (init.method === "POST" && !headers.has("origin")) headers.set("origin", origin());
    const response = await fetch(new URL(path, origin()), { redirect: "manual", ...init, headers });
    response.headers.getSetCookie().forEach(keep);
    return response;
  }

  return {
    cookies,
    cookieHeader,
    fetch: send,
    /** A download's text, with its byte-order mark. A refusal is thrown as a procedure's is. */
    async download(path: string) {
      const response = await send(path);
      if (!response.ok) throw TRPCClientError.from((await response.json()) as never);
      return Buffer.from(await response.arrayBuffer()).toString();
    },
    post: (path: string, body: unknown) =>
      send(path, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      }),
    api: createTRPCClient<AppRouter>({
      links: [
        httpLink({
          url: "/api/trpc",
          fetch: (url, init) => send(String(url), init as RequestInit),
        }),
      ],
    }),
  };
}

export type Browser = ReturnType<typeof openBrowser>;

/** The `{code, reason, detail}` with which a call is refused. Fails if the call succeeds. */
export async function refusalOf(call: Promise<unknown>) {
  const outcome = await call.then(
    (value) => new Error(`Expected a refusal, but got ${JSON.stringify(value)}`),
    (error) => error,
  );
  if (!(outcome instanceof TRPCClientError) || !outcome.data) throw outcome;
  const { code, reason, detail } = outcome.data;
  return { code, reason, detail };
}
