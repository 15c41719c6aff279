import { findBuiltInList, HOME_LISTS } from "@itsumoji/core/site";
import { CacheFirst, ExpirationPlugin, NetworkFirst, Serwist, StaleWhileRevalidate } from "serwist";
import { dailyPath, LOCAL_MODES } from "../src/platform/modes";
import { PATIENCE_MS, SLOW_MS, within } from "../src/platform/patience";
import { showReminders } from "./reminders";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build: its id, and the address of each of its scripts and styles. */
declare const BUILD: { id: string; assets: string[] };

// Sign-out deletes the caches named private, since a class's list is for its members only.
const PAGES = `itsumoji-pages-${BUILD.id}`;
const LISTS = "itsumoji-lists";
const DICTIONARIES = "itsumoji-dictionaries";
const WEIGHTS = "itsumoji-weights";
const DEFINITIONS = "itsumoji-definitions";
const PRIVATE_LISTS = "itsumoji-private-lists";
const isBuiltInList = (path: string) =>
  !!findBuiltInList(/^\/lists\/([^/]+)\//.exec(path)?.[1] ?? "");

/** Keeps a page as a stranger sees it, so that it holds nothing of the player. */
async function keepPage(path: string): Promise<void> {
  const pages = await caches.open(PAGES);
  if (await pages.match(path)) return;
  await pages.add(new Request(path, { credentials: "omit" }));
}

const keepFew = () => new ExpirationPlugin({ maxEntries: 12 });

/** The operator may wipe or restore the database, so a kept list is only for when it is away. */
const listCache = (cacheName: string) =>
  new NetworkFirst({
    cacheName,
    networkTimeoutSeconds: SLOW_MS / 1000,
    fetchOptions: { cache: "no-cache" },
    plugins: [
      keepFew(),
      {
        fetchDidSucceed: async ({ request, response }) =>
          ((response.status >= 500 || response.status === 429) &&
            (await caches.match(request, { cacheName }))) ||
          response,
      },
    ],
  });

const keptPage = async (path: string) =>
  (await caches.open(PAGES)).match(path, { ignoreVary: true });

/** Until then, the server is taken to be away still, and is given only a moment. */
let awayUntil = 0;

/** On a connection that hangs, a kept page is better than a blank one. */
async function fromServer(request: Request, isKept: boolean): Promise<Response> {
  const patience = isKept ? SLOW_MS : PATIENCE_MS;
  try {
    const response = await within(Date.now() < awayUntil ? patience / 4 : patience, fetch(request));
    awayUntil = 0;
    return response;
  } catch (error) {
    // One page's load may follow on its router's attempt. After that, full patience is due again.
    awayUntil = Date.now() < awayUntil ? 0 : Date.now() + SLOW_MS;
    throw error;
  }
}

async function openPage({ request, url }: { request: Request; url: URL }): Promise<Response> {
  const kept = await keptPage(url.pathname);
  const asked = fromServer(request, kept !== undefined);
  // When the router's own request fails, it loads the page whole, and so comes here again.
  if (request.mode !== "navigate") return asked.catch(() => Response.error());
  const response = await asked.catch(() => undefined);
  // A proxy whose server is away is no better than no network.
  if (response && response.status < 502) return response;
  return kept ?? response ?? (await keptPage("/offline")) ?? Response.error();
}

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
      handler: new CacheFirst({ cacheName: DICTIONARIES, plugins: [keepFew()] }),
    },
    {
      matcher: ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith("/weights/"),
      handler: new StaleWhileRevalidate({ cacheName: WEIGHTS }),
    },
    {
      matcher: ({ url, sameOrigin }) =>
        sameOrigin && /^\/(definitions|lessons)\//.test(url.pathname),
      handler: new StaleWhileRevalidate({ cacheName: DEFINITIONS }),
    },
    {
      matcher: ({ request, url }) =>
        (request.mode === "navigate" || request.headers.has("rsc")) &&
        !url.pathname.startsWith("/api/"),
      handler: openPage,
    },
  ],
});
serwist.addEventListeners();
showReminders();

const LEARNING_PAGES = ["/learn", "/words", "/words/practice"];

const listPages = (list: string) => [
  dailyPath(list),
  dailyPath(list, true),
  ...LOCAL_MODES.map((mode) => `/play/${list}/${mode}`),
];

self.addEventListener("install", (event) => {
  const paths = [
    "/",
    "/offline",
    "/solver",
    "/review",
    ...LEARNING_PAGES,
    ...HOME_LISTS.flatMap(listPages),
  ];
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
    event.waitUntil(Promise.allSettled(listPages(encodeURIComponent(list)).map(keepPage)));
});
