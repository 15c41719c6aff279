// Turns what a curator asks for into patches. Runs in a worker thread.
import { type Entry, guessLimitOf, type ListRules } from "@itsumoji/core/game";
import { languages } from "@itsumoji/core/language";
import { outgrowsText } from "@itsumoji/words/reader";
import { isRefused, type Refused, refused } from "../../../platform/refusal";
import { compareUpload, type Upload } from "../import/compare";
import { limitsOf } from "../limits";
import { undoneBy } from "../requests/undone";
import { packVersion } from "../versions/pack";
import {
  FIELDS,
  misfit,
  rulesOf,
  sameEntry,
  sameField,
  sameRules,
  withField,
} from "../words/entries";
import { fillIn, typedWord } from "../words/from-dictionary";
import { asWritten } from "../words/source";
import { type Draft, type DraftSource, differences, openDraft } from "./draft";
import { type Patch, packPatches, renamesIn, unpackPatches } from "./patches";
import { matching, type Search } from "./search";

const SAMPLE_SIZE = 5;

export const BULK_ACTIONS = ["answer", "guess", "remove", "fill"] as const;

export type Edit =
  | { readonly kind: "add"; readonly text: string; readonly role: Entry["role"] }
  | { readonly kind: "edit"; readonly before: Entry; readonly after: Entry }
  | {
      readonly kind: (typeof BULK_ACTIONS)[number];
      /** A search holds only while the draft is at the revision that the curator saw. */
      readonly words: readonly string[] | (Search & { readonly revision: number });
      /** Leaves alone the words of any other role. */
      readonly only?: Entry["role"];
    }
  | { readonly kind: "import"; readonly upload: Upload }
  | ({ readonly kind: "rules" } & Partial<ListRules>)
  | { readonly kind: "undo"; readonly revision: number }
  | { readonly kind: "discard"; readonly revision: number };

type Plan = Patch[] | Refused;

const changedMeanwhile = (word?: string) => refused("CONFLICT", "changed-meanwhile", { word });

function planNewWord(source: DraftSource, draft: Draft, after: Entry): Plan {
  const { word } = after;
  const wrong = misfit(source, word);
  if (wrong) return wrong;
  if (draft.entries.has(word)) return refused("CONFLICT", "already-listed", { word });
  return [{ word, before: null, after }];
}

/** Meanings follow their word and spellings, so that none comes to stand beside another word. */
function withOwnMeanings(source: DraftSource, before: Entry, after: Entry): Entry {
  const { spellings } = after;
  if (!after.writtenIn && after.word !== before.word)
    return fillIn(source, { ...after, meanings: [] });
  if (sameField(before, after, "spellings")) return after;
  if (spellings.length === 0 || after.meanings.length === 0) return after;
  if (!after.writtenIn) {
    const filled = fillIn(source, { ...after, meanings: [] });
    if (filled.meanings.length > 0) return filled;
  }
  if (before.spellings.length < 2 || before.spellings.length !== before.meanings.length)
    return after;
  const left = before.spellings.map((spelling, i) => ({ spelling, meaning: before.meanings[i] }));
  const take = (spelling: string | undefined) => {
    const index = left.findIndex((it) => it.spelling === spelling);
    return index < 0 ? undefined : left.splice(index, 1)[0]?.meaning;
  };
  // A new spelling in the place of one that has gone is its correction.
  const meanings = spellings.map(take).map((it, i) => it ?? take(before.spellings[i]) ?? "");
  return meanings.some(Boolean) ? { ...after, meanings } : after;
}

/** Takes only the fields that the curator changed, and only if nobody else has changed those. */
function planEdit(source: DraftSource, draft: Draft, seen: Entry, wanted: Entry): Plan {
  const before = draft.entries.get(seen.word);
  if (!before) return changedMeanwhile(seen.word);
  let after = before;
  if (wanted.role !== seen.role) {
    if (before.role !== seen.role) return changedMeanwhile(seen.word);
    after = { ...after, role: wanted.role };
  }
  for (const field of FIELDS) {
    if (sameField(seen, wanted, field)) continue;
    if (!sameField(seen, before, field)) return changedMeanwhile(seen.word);
    after = withField(after, field, asWritten(wanted));
  }
  const word = languages[source.language].read(wanted.word);
  after = { ...after, word };
  if (sameField(before, after, "meanings")) after = withOwnMeanings(source, before, after);
  if (word === before.word) return [{ word, before, after }];
  const added = planNewWord(source, draft, after);
  return isRefused(added) ? added : [{ word: before.word, before, after: null }, ...added];
}

function planUndo(source: DraftSource, draft: Draft, revision: number): Plan {
  const change = source.changes.find((it) => it.revision === revision);
  if (!change) return refused("NOT_FOUND", "no-such-change");
  const patches = unpackPatches(change.patches);
  const moved = patches.find(
    ({ word, after }) => !sameEntry(draft.entries.get(word) ?? null, after),
  );
  if (moved) return changedMeanwhile(moved.word);
  return patches.map(({ word, before, after }) => ({ word, before: after, after: before }));
}

async function plan(source: DraftSource, draft: Draft, edit: Edit): Promise<Plan> {
  switch (edit.kind) {
    case "add":
      return planNewWord(source, draft, {
        ...fillIn(source, typedWord(source, edit.text)),
        role: edit.role,
      });
    case "edit":
      return planEdit(source, draft, edit.before, edit.after);
    case "import": {
      const compared = await compareUpload(edit.upload, source, draft.entries, limitsOf(source));
      return isRefused(compared) ? compared : compared.patches;
    }
    case "rules":
      return [];
    case "undo":
      return planUndo(source, draft, edit.revision);
    case "discard":
      if (edit.revision !== source.revision) return changedMeanwhile();
      return differences(draft.entries, draft.published);
  }
  const { kind, words, only } = edit;
  if ("revision" in words && words.revision !== source.revision) return changedMeanwhile();
  const chosen =
    "revision" in words
      ? matching(source, words)
      : [...new Set(words)].flatMap((word) => draft.entries.get(word) ?? []);
  return chosen
    .filter(({ role }) => !only || role === only)
    .map((before) => ({
      word: before.word,
      before,
      after:
        kind === "remove"
          ? null
          : kind === "fill"
            ? fillIn(source, before)
            : { ...before, role: kind },
    }));
}

function outgrown(source: DraftSource, draft: Draft, patches: readonly Patch[]) {
  const { words, text } = limitsOf(source);
  const growth = patches.reduce((sum, it) => sum + Number(!it.before) - Number(!it.after), 0);
  if (growth > 0 && draft.entries.size + growth > words) {
    return refused("BAD_REQUEST", "list-too-large", { limit: words });
  }
  const isTooLong = outgrowsText(draft.entries, patches, text);
  return isTooLong ? refused("BAD_REQUEST", "list-text-too-large", { limit: text }) : undefined;
}

/** The version that holds a change. The thread's own draft is left as it is stored. */
function publish(source: DraftSource, draft: Draft, patches: readonly Patch[]) {
  const entries = new Map(draft.entries);
  for (const { word, after } of patches) {
    if (after) entries.set(word, after);
    else entries.delete(word);
  }
  const head = { ...source, version: source.version + 1 };
  const packed = packVersion(head, [...entries.values()]);
  return { packed, renames: renamesIn([patches]) };
}

/** The draft's rules after an edit. */
function planRules(source: DraftSource, edit: Edit): ListRules | Refused {
  if (edit.kind === "discard") return source.publishedRules;
  if (edit.kind === "rules") {
    const { maxGuesses = source.maxGuesses, anyLetters = source.anyLetters } = edit;
    return { maxGuesses: guessLimitOf(source.length, maxGuesses), anyLetters };
  }
  const undone =
    edit.kind === "undo" && source.changes.find((it) => it.revision === edit.revision)?.rules;
  if (!undone) return source;
  return sameRules(source, undone.after) ? undone.before : changedMeanwhile();
}

export async function planChange(source: DraftSource, edit: Edit) {
  const draft = openDraft(source);
  const planned = await plan(source, draft, edit);
  if (isRefused(planned)) return planned;
  const after = planRules(source, edit);
  if (isRefused(after)) return after;
  const patches = planned.filter((it) => !sameEntry(it.before, it.after));
  const tooLarge = outgrown(source, draft, patches);
  if (tooLarge) return tooLarge;
  return {
    patches: packPatches(patches),
    count: patches.length,
    sample: patches.slice(0, SAMPLE_SIZE).map(({ word }) => word),
    differs: draft.differsAfter(patches),
    undone: undoneBy(patches),
    rules: sameRules(source, after)
      ? undefined
      : { before: rulesOf(source), after: rulesOf(after) },
    publication: source.ofClass && patches.length > 0 ? publish(source, draft, patches) : undefined,
  };
}
