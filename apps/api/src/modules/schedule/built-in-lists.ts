import { firstLocale } from "@itsumoji/core/site";
import { type BuiltInList, builtInLists, listAnswers, listHash } from "@itsumoji/words";
import type { Platform } from "../../platform/platform";
import { createList, packVersion } from "../lists";
import { publishVersion } from "./publish";

async function install({ db, clock }: Platform, builtIn: BuiltInList): Promise<void> {
  const { names, isHome: _, ...shipped } = builtIn;
  const { id } = shipped;
  const release = listHash(id);
  const list = await db.list.findUnique({
    where: { id },
    include: {
      versions: { select: { release: true } },
      _count: { select: { draftChanges: true } },
    },
  });
  if (list) {
    const releases = list.versions.map((version) => version.release);
    const curated = !list.builtIn || releases.includes(null) || list._count.draftChanges > 0;
    // An older process that restarts beside a newer one finds its own release among these.
    if (curated || releases.includes(release)) return;
  }
  const packed = packVersion(
    { ...shipped, version: (list?.version ?? 0) + 1, maxGuesses: (list ?? shipped).maxGuesses },
    listAnswers(id).map((answer) => ({ ...answer, role: "answer" })),
    { withDictionary: true },
  );
  await db.$transaction(async (tx) => {
    if (!list) {
      const about = {
        name: names[firstLocale(shipped.language)],
        visibility: "public",
        ownerId: null,
        builtIn: true,
      } as const;
      await createList(tx, { ...shipped, ...about });
    }
    await publishVersion(tx, clock.now(), { packed, note: "", authorId: null, release });
  });
}

/**
 * Publishes each shipped list that is new or has changed. Once curators have edited a list it is
 * theirs, and later releases leave it alone.
 */
export async function installBuiltInLists(platform: Platform): Promise<void> {
  for (const shipped of builtInLists) await install(platform, shipped);
}
