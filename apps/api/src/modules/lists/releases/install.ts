import type { Entry } from "@itsumoji/core/game";
import { firstLocale } from "@itsumoji/core/site";
import { type BuiltInList, builtInLists, listAnswers, listHash } from "@itsumoji/words";
import { version as programVersion } from "../../../../package.json";
import type { Platform } from "../../../platform/platform";
import { Refusal } from "../../../platform/refusal";
import { createList } from "../lists";
import { publishVersion } from "../schedule/publish";
import { packVersion } from "../versions/pack";
import { type Release, upgrade } from "./upgrade";

async function create({ db, clock }: Platform, builtIn: BuiltInList, { entries, about }: Release) {
  const { names, isHome: _, ...shipped } = builtIn;
  const packed = packVersion({ ...shipped, version: 1 }, entries());
  const name = names[firstLocale(shipped.language)];
  await db.$transaction(async (tx) => {
    await createList(tx, { ...shipped, name, visibility: "public", ownerId: null, builtIn: true });
    await publishVersion(tx, clock.now(), { packed, note: "", authorId: null, ...about });
  });
}

const isLater = (version: string, than: string) =>
  version.localeCompare(than, "en", { numeric: true }) > 0;

/** Publishes a shipped list, unless it is the one that was installed last. */
export async function install(platform: Platform, builtIn: BuiltInList, release: Release) {
  const list = await platform.db.list.findUnique({
    where: { id: builtIn.id },
    include: {
      versions: {
        where: { release: { not: null } },
        select: { release: true, installedBy: true },
        orderBy: { version: "desc" },
        take: 1,
      },
    },
  });
  if (!list) return create(platform, builtIn, release);
  const [installed] = list.versions;
  // A curator's own list had the address first.
  if (!installed || installed.release === release.about.release) return;
  // An older process that restarts beside a newer one must not take the list back.
  if (isLater(installed.installedBy ?? "", release.about.installedBy)) return;
  try {
    await upgrade(platform, builtIn.id, release);
  } catch (error) {
    // A curator was at work through another process.
    if (!(error instanceof Refusal && error.code === "CONFLICT")) throw error;
    await upgrade(platform, builtIn.id, release);
  }
}

export async function installBuiltInLists(platform: Platform): Promise<void> {
  for (const builtIn of builtInLists) {
    await install(platform, builtIn, {
      entries: () => listAnswers(builtIn.id).map((it): Entry => ({ ...it, role: "answer" })),
      about: { release: listHash(builtIn.id), installedBy: programVersion },
    });
  }
}
