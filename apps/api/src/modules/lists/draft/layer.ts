import type { Entry } from "@itsumoji/core/game";
import { FIELDS, type Field, sameField, withField } from "../words/entries";
import type { Patch } from "./patches";

/** Null for a word that is not in the list. */
type Role = Entry["role"] | null;

interface Decision<T> {
  /** What it replaced. Going back to that takes the decision back. */
  original: T | undefined;
  readonly value: T;
}

interface Decisions {
  role?: Decision<Role>;
  /** Each as a whole entry, of which only that field counts. */
  readonly fields: Map<Field, Decision<Entry>>;
  /** The word as it last was in the list. */
  entry: Entry;
}

/** What curators decided, field by field, apart from the words that they decided it of. */
export class Layer {
  readonly #words = new Map<string, Decisions>();

  /** The number of words with a decision. */
  get size(): number {
    return this.#words.size;
  }

  /** Takes in one round of changes, which follows those recorded before. */
  record(patches: readonly Patch[]): this {
    for (const { word, before, after } of patches) {
      const entry = after ?? before;
      if (!entry) continue;
      const known = this.#words.get(word);
      const from = before ?? known?.entry;
      const decisions: Decisions = { fields: new Map(), ...known, entry };
      for (const field of FIELDS) {
        if (sameField(from, entry, field)) continue;
        const { original } = decisions.fields.get(field) ?? { original: from };
        if (sameField(original, entry, field)) decisions.fields.delete(field);
        else decisions.fields.set(field, { original, value: entry });
      }
      const [was, value] = [before?.role ?? null, after?.role ?? null];
      if (was !== value) {
        const { original } = decisions.role ?? { original: was };
        decisions.role = original === value ? undefined : { original, value };
      }
      if (decisions.role || (after && decisions.fields.size > 0)) this.#words.set(word, decisions);
      else this.#words.delete(word);
    }
    return this;
  }

  /**
   * Notes that the words beneath were replaced. One that a curator had added may be among the new
   * ones, so removing it later is a decision, and not merely the end of one.
   */
  recordNewBase(): void {
    for (const { role } of this.#words.values()) {
      if (role?.original === null) role.original = undefined;
    }
  }

  /** The base with the decisions made again. An edited word that it lacks stays, as a guess only. */
  over(base: ReadonlyMap<string, Entry>): Map<string, Entry> {
    const entries = new Map(base);
    for (const [word, decisions] of this.#words) {
      const beneath = base.get(word);
      const role = decisions.role ? decisions.role.value : (beneath?.role ?? "guess");
      let entry = beneath ?? decisions.entry;
      for (const [field, { value }] of decisions.fields) entry = withField(entry, field, value);
      if (role) entries.set(word, { ...entry, role });
      else entries.delete(word);
    }
    return entries;
  }
}
