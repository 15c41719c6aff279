/** Prisma builds a query's rows in one go, and the event loop waits. This many take a few milliseconds. */
const PAGE = 200;

/** Reads rows a page at a time. `read` gives the `take` rows that follow `last`, in a unique order. */
export async function* inPages<Row>(
  read: (take: number, last: NoInfer<Row> | undefined) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  let page: Row[] = [];
  do {
    page = await read(PAGE, page.at(-1));
    if (page.length > 0) yield page;
  } while (page.length === PAGE);
}
