import type { Tx } from "../../../platform/database/database";
import { refuse } from "../../../platform/refusal";
import type { Actor } from "../../audit";
import type { DraftSource } from "../draft/draft";
import { lockDraft } from "../draft/store";
import { reopenUndone } from "../requests/undone";
import { type Publication, publishVersion } from "../schedule/publish";
import { auditLostPins } from "./pins";
import type { Rebase } from "./rebase";

type About = Omit<Publication, "authorId">;

/** Publishes a version that was planned from this draft, unless someone has changed it since. */
export async function storeVersion(tx: Tx, actor: Actor, source: DraftSource, about: About) {
  const isCurrent = await lockDraft(tx, source);
  await auditLostPins(tx, actor, source.id, (word) =>
    about.packed.answers.some((it) => it === word || it === about.renames?.get(word)),
  );
  await publishVersion(tx, actor.platform.clock.now(), { ...about, authorId: actor.id });
  if (!isCurrent) refuse("CONFLICT", "changed-meanwhile");
}

/** The same for a version that is not the draft. Unpublished changes, rules included, stay. */
export async function storeBeneathDraft(
  tx: Tx,
  actor: Actor,
  source: DraftSource,
  { packed, change, undone }: Rebase,
  about: Omit<About, "packed">,
): Promise<void> {
  const { id: listId, publishedRules } = source;
  await storeVersion(tx, actor, source, { ...about, packed });
  const draftRule = <Rule extends "maxGuesses" | "anyLetters">(rule: Rule) =>
    source[rule] === publishedRules[rule] ? packed[rule] : source[rule];
  await tx.list.update({
    where: { id: listId },
    data: { maxGuesses: draftRule("maxGuesses"), anyLetters: draftRule("anyLetters") },
  });
  await reopenUndone(tx, listId, undone);
  if (source.changes.length === 0) return;
  const mark = { kind: "rebase", count: 0, createdAt: actor.platform.clock.now() };
  await tx.draftChange.createMany({
    data: { listId, revision: source.revision + 1, ...change, ...mark },
  });
}
