/** The event loop waits while a page of rows is built and written. This many take a few milliseconds. */
export const PAGE = 100;

/** A page's ids as JSON. They stay text until their turn, since a long export has a million. */
export interface IdPage {
  readonly ids: string;
}

export const idsOf = (page: IdPage): string[] => JSON.parse(page.ids);

/** Reads rows a page at a time. `read` gives the `take` rows that follow `last`, in a unique order. */
export async function* inPages<Row>(
  read: (take: number, last: NoInfer<Row> | undefined) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  let page = await read(PAGE, undefined);
  while (page.length > 0) {
    yield page;
    if (page.length < PAGE) return;
    page = await read(PAGE, page.at(-1));
  }
}

export function* pagesOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}
