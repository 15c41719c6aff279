import { foldWord, tilesOf } from "@itsumoji/core/tiles";
import { useSyncExternalStore } from "react";
import { stored } from "../../platform/storage";

/** Larger lists last only as long as the tab, so that they never crowd games out of storage. */
const KEPT_CHARACTERS = 400_000;

export interface OwnFile {
  readonly name: string;
  /** When it was loaded, which tells two files of one name apart. */
  readonly at: number;
  /** A word a line. */
  readonly words: string;
}

export type Role = "answers" | "guesses";

const isOwnFile = (file: OwnFile) =>
  typeof file.name === "string" && typeof file.words === "string";
const kept = {
  answers: stored("solver-answers", isOwnFile),
  guesses: stored("solver-guesses", isOwnFile),
};
const unkept: Partial<Record<Role, OwnFile>> = {};

export function setOwnFile(role: Role, file: OwnFile | undefined): void {
  const isSmall = file && file.words.length <= KEPT_CHARACTERS;
  unkept[role] = isSmall ? undefined : file;
  kept[role].set(isSmall ? file : undefined);
}

export function useOwnFile(role: Role): OwnFile | undefined {
  return useSyncExternalStore(
    kept[role].subscribe,
    () => unkept[role] ?? kept[role].get(),
    () => undefined,
  );
}

export const wordLength = ({ words }: OwnFile) =>
  tilesOf(foldWord(words.split("\n", 1)[0] ?? "")).length;
