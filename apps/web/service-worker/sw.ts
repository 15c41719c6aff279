import { findBuiltInList, HOME_LISTS } from "@itsumoji/core/site";
import { CacheFirst, ExpirationPlugin, NetworkOnly, Serwist } from "serwist";
import { LOCAL_MODES } from "../src/platform/modes";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build: its id, and the address of each of its scripts and styles. */
declare const BUILD: { id: string; assets: string[] };

// Sign-out deletes the caches named private, since a class's list is for its members only.
const PAGES = `itsumoji-pages-${BUILD.id}`;
const LISTS = "itsumoji-lists";
const DICTIONARIES = "itsumoji-dictionaries";
const PRIVATE_LISTS = "itsumoji-private-lists";
const isBuiltInList = (path: string) =>
  !!findBuiltInList(/^\/lists\/([^/]+)\//.exec(path)?.[1] ?? "");
/** On a connection this slow, a kept page is better than a blank one. */
const PAGE_TIMEOUT_SECONDS = 8;

/** Keeps a page as a stranger sees it, so that it holds nothing of the player. */
async function keepPage(path: string): Promise<void> {
  const pages = await caches.open(PAGES);
  if (await pages.match(path)) return;
  await pages.add(new Request(path, { credentials: "omit" }));
}

const listCache = (cacheName: string) =>
  new CacheFirst({ cacheName, plugins: [new ExpirationPlugin({ maxEntries: 12 })] });

const keptPage = async (path: string) =>
  (await caches.open(PAGES)).match(path, { ignoreVary: true });

// No route matches /api, so the browser handles those requests as if there were no worker.
// There is no skipWaiting either: a new worker waits until every tab of the old one has closed.
const serwist = new Serwist({
  precacheEntries: BUILD.assets.map((url) => ({ url, revision: null })),
  precacheOptions: {
    concurrency: 4,
    plugins: [
      {
        // A worker finds its scripts in its address's fragment, which a cached response's address would replace.
        handlerWillRespond: async ({ request, response }) =>
          request.destination === "worker" ? new Response(response.body, response) : response,
      },
    ],
  },
  clientsClaim: true,
  disableDevLogs: true,
  runtimeCaching: [
    {
      matcher: ({ url, sameOrigin }) => sameOrigin && isBuiltInList(url.pathname),
      handler: listCache(LISTS),
    },
    {
      matcher: ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith("/lists/"),
      handler: listCache(PRIVATE_LISTS),
    },
    {
      matcher: ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith("/dictionaries/"),
      handler: listCache(DICTIONARIES),
    },
    {
      matcher: ({ request, url }) =>
        request.mode === "navigate" && !url.pathname.startsWith("/api/"),
      handler: new NetworkOnly({
        networkTimeoutSeconds: PAGE_TIMEOUT_SECONDS,
        plugins: [
          {
            // A proxy whose server is away is no better than no network.
            fetchDidSucceed: async ({ request, response }) =>
              (response.status >= 502 && (await keptPage(new URL(request.url).pathname))) ||
              response,
            handlerDidError: async ({ request }) =>
              (await keptPage(new URL(request.url).pathname)) ??
              fetch(request).catch(() => keptPage("/offline")),
          },
        ],
      }),
    },
  ],
});
serwist.addEventListeners();

const practicePages = (list: string) => LOCAL_MODES.map((mode) => `/play/${list}/${mode}`);

self.addEventListener("install", (event) => {
  const paths = ["/", "/offline", "/solver", ...HOME_LISTS.flatMap(practicePages)];
  event.waitUntil(Promise.all(paths.map(keepPage)));
});

self.addEventListener("activate", (event) => {
  const isOld = (name: string) => name.startsWith("itsumoji-pages-") && name !== PAGES;
  event.waitUntil(
    caches
      .keys()
      .then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))),
  );
});

// A page names each other list that is played in this browser.
self.addEventListener("message", (event) => {
  const list: unknown = event.data?.keepList;
  if (typeof list === "string")
    event.waitUntil(Promise.allSettled(practicePages(encodeURIComponent(list)).map(keepPage)));
});
