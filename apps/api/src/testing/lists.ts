// Small lists with known words, for tests of any module.
import type { Entry, ListLength } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import type { Visibility } from "../generated/client";
import { asWritten, createList, packVersion, published, publishVersion } from "../modules/lists";
import type { Board } from "../modules/play";
import type { Platform } from "../platform/platform";
import type { Browser } from "./browser";

interface Words {
  readonly answers: readonly string[];
  readonly guesses?: readonly string[];
  readonly maxGuesses?: number;
  /** Null leaves the words to the dictionary. */
  readonly meaning?: string | null;
}

interface About extends Words {
  readonly language?: LanguageId;
  /** Default: that of the first answer. */
  readonly length?: ListLength;
  readonly anyLetters?: boolean;
  readonly visibility?: Visibility;
  readonly ownerId?: string;
}

/** Publishes the list's next version, with the dictionary's words as guesses. */
export async function publishWords({ db, clock }: Platform, id: string, words: Words) {
  const list = await db.list.findUniqueOrThrow({ where: { id } });
  const entry = (role: Entry["role"]) => (word: string) =>
    asWritten({
      word,
      role,
      spellings: [],
      meanings: words.meaning === null ? [] : [words.meaning ?? `about ${word}`],
    });
  const packed = packVersion(
    {
      ...published(list),
      version: list.version + 1,
      maxGuesses: words.maxGuesses ?? list.maxGuesses,
    },
    [...words.answers.map(entry("answer")), ...(words.guesses ?? []).map(entry("guess"))],
  );
  await db.$transaction((tx) =>
    publishVersion(tx, clock.now(), { packed, note: "", authorId: null }),
  );
}

/** Makes and publishes a list, English unless told otherwise, and gives its id. */
export async function listOf(platform: Platform, about: About): Promise<string> {
  const { id } = await createList(platform.db, {
    name: "Test words",
    language: about.language ?? "en",
    length: about.length ?? about.answers[0]?.length ?? 5,
    maxGuesses: about.maxGuesses ?? (about.length === "any" ? null : 6),
    anyLetters: about.anyLetters,
    visibility: about.visibility ?? "link",
    ownerId: about.ownerId ?? null,
  });
  await publishWords(platform, id, about);
  return id;
}

interface Play {
  readonly timeZone?: string;
  readonly day?: string;
  readonly hard?: boolean;
}

/** Starts or resumes a game, makes these guesses in it, and gives the last board. */
export async function play(
  { api }: Browser,
  list: string,
  words: readonly string[],
  how: Play = {},
) {
  let board: Board = await api.game.start.mutate({ list, timeZone: "Asia/Tokyo", ...how });
  for (const word of words) {
    board = await api.game.guess.mutate({ gameId: board.id, turn: board.rows.length + 1, word });
  }
  return board;
}
