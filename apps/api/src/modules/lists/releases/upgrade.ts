import type { Entry } from "@itsumoji/core/game";
import type { Platform } from "../../../platform/platform";
import { audit } from "../../audit";
import { byWord, differences } from "../draft/draft";
import { Layer } from "../draft/layer";
import { loadDraft } from "../draft/store";
import { comingPins } from "../publishing/pins";
import { planRebase } from "../publishing/rebase";
import { diff } from "../publishing/review";
import { storeBeneathDraft } from "../publishing/store-version";
import { loadEntries } from "../versions/versions";

/** A built-in list as a release of the program ships it. */
export interface Release {
  entries(): Entry[];
  readonly about: { readonly release: string; readonly installedBy: string };
}

/**
 * What curators have decided of a built-in list: how each of their versions differs from the one
 * before it. It follows from the history alone, so it needs no record of its own.
 */
async function readHistory({ db }: Platform, listId: string) {
  const versions = await db.listVersion.findMany({
    where: { listId },
    select: { version: true, release: true, guessCount: true },
    orderBy: { version: "asc" },
  });
  const layer = new Layer();
  let newest = byWord([]);
  for (const { version, release } of versions) {
    const entries = byWord(await loadEntries(db, listId, version));
    if (release === null) layer.record(differences(newest, entries));
    else layer.recordNewBase();
    newest = entries;
  }
  return { layer, newest, guessCount: versions.at(-1)?.guessCount ?? 0 };
}

/** Publishes a release's words with the curators' decisions laid over them. */
export async function upgrade(platform: Platform, listId: string, release: Release) {
  const { db, clock } = platform;
  const source = await loadDraft(platform, listId);
  const { layer, newest, guessCount } = await readHistory(platform, listId);
  const entries = layer.over(byWord(release.entries()));

  // Nobody is there to be warned, so a pinned word stays an answer, and the log says so.
  const pinned = new Set((await comingPins(db, clock.now(), listId)).map(({ word }) => word));
  const held = [...pinned].filter((word) => entries.get(word)?.role !== "answer").sort();
  for (const word of held) {
    const entry = entries.get(word) ?? newest.get(word);
    if (entry) entries.set(word, { ...entry, role: "answer" });
  }
  if (![...entries.values()].some(({ role }) => role === "answer")) {
    platform.log.warn({ list: listId }, "a list was not upgraded: its curators left it no answer");
    return;
  }

  const rebase = planRebase(source, [...entries.values()], source.publishedRules);
  const { added, removed, changed } = diff(newest, entries);
  const actor = { platform, id: null };
  await db.$transaction(async (tx) => {
    await storeBeneathDraft(tx, actor, source, rebase, { note: "", ...release.about });
    await audit(tx, actor, "list.release", listId, {
      version: rebase.packed.version,
      words: held,
      release: {
        added: added.count,
        removed: removed.count,
        changed: changed.count,
        guesses: rebase.packed.guessCount - guessCount,
        kept: layer.size,
      },
    });
  });
}
