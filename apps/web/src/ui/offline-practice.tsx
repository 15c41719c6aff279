"use client";

import { HOME_LISTS } from "@itsumoji/core/site";
import { useEffect, useState } from "react";
import { listFileUrl, seenList, useListName } from "../platform/lists";
import { useSettings } from "../platform/settings";
import { defineText } from "../platform/text";

const useText = defineText({
  en: { practise: (list: string) => `Practise offline: ${list}` },
  ja: { practise: (list) => `オフラインで練習する（${list}）` },
});

const pageOf = (id: string) => `/play/${id}/practice`;

/** The first of these lists whose page and words this browser has kept. */
async function firstKept(ids: readonly string[]) {
  for (const id of ids) {
    const list = seenList(id).get();
    if (!list) continue;
    const needed = [pageOf(id), listFileUrl(id, list.version)];
    const kept = await Promise.all(needed.map((url) => caches.match(url, { ignoreVary: true })));
    if (kept.every(Boolean)) return list;
  }
  return undefined;
}

/** A link to practice that works with no connection: in `list` if it can. Otherwise nothing. */
export function OfflinePractice({ list, except }: { list?: string; except?: string }) {
  const text = useText();
  const nameOf = useListName();
  const chosen = useSettings().list;
  const [kept, setKept] = useState<{ id: string; name: string }>();
  useEffect(() => {
    const ids = [list ?? chosen, chosen, ...HOME_LISTS].filter((id) => id !== except);
    // Without HTTPS, or in some private windows, there are no caches.
    firstKept(ids).then(setKept, () => {});
  }, [list, except, chosen]);
  // A plain link, since the page is to come from the service worker.
  return (
    kept && (
      <a className="button w-fit" href={pageOf(kept.id)}>
        {text.practise(nameOf(kept))}
      </a>
    )
  );
}
