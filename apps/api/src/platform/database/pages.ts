import { setTimeout as sleep } from "node:timers/promises";

/** Prisma builds a query's rows in one go, and the event loop waits. This many take a few milliseconds. */
const PAGE = 200;
/** About three times what a page takes. */
const PAGE_EVERY_MS = 20;

let nextPageAt = 0;

/**
 * Waits before each page of long work after its first. All such work in the process shares one
 * pace, because a guess makes several queries, and would wait behind a page at each of them.
 */
export async function nextPage(): Promise<void> {
  const now = performance.now();
  const at = Math.max(now, nextPageAt);
  nextPageAt = at + PAGE_EVERY_MS;
  await sleep(at - now);
}

/** Reads rows a page at a time. `read` gives the `take` rows that follow `last`, in a unique order. */
export async function* inPages<Row>(
  read: (take: number, last: NoInfer<Row> | undefined) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  let page = await read(PAGE, undefined);
  while (page.length > 0) {
    yield page;
    if (page.length < PAGE) return;
    await nextPage();
    page = await read(PAGE, page.at(-1));
  }
}
