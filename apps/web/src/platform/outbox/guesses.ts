import { api, type Failure, failureOf, type Inputs } from "../api";
import { keepBoard } from "../boards";
import { stored, storedNames } from "../storage";
import type { Tray } from "./queue";

export type UnsentGuess = Omit<Inputs["game"]["guess"], "gameId">;
export type RefusedGuess = UnsentGuess & { failure: Failure };

const isGuess = (guess: UnsentGuess) =>
  Number.isInteger(guess.turn) && typeof guess.word === "string";
const storedGuess = (gameId: string) => stored<UnsentGuess>(`unsent.${gameId}`, isGuess);

/** A guess that was refused while its board was not on the screen, until the player has seen that. */
export const refusedGuess = (gameId: string) =>
  stored<RefusedGuess>(`refused.${gameId}`, (guess) => isGuess(guess) && Boolean(guess.failure));

/** By game. A guess that another tab is sending at this moment is left to it. */
const held = new Map<string, UnsentGuess>();
const boardsOnScreen = new Map<string, (refused: RefusedGuess) => void>();

export const unsentGuess = (gameId: string) => held.get(gameId);
export const guessId = (gameId: string, { turn, word }: UnsentGuess) => `${gameId} ${turn} ${word}`;

/** Queues a guess in any game that the server scores. */
export function queueGuess(gameId: string, guess: UnsentGuess): void {
  held.set(gameId, guess);
  refusedGuess(gameId).set(undefined);
  storedGuess(gameId).set(guess);
}

/** Takes over the guesses that an earlier page, or another tab, has left. */
export function adoptGuesses(): void {
  for (const gameId of storedNames("unsent.")) {
    const guess = storedGuess(gameId).get();
    if (guess && !held.has(gameId)) held.set(gameId, guess);
  }
}

/** Has a game's refusals go to its board, until the returned function is called. */
export function takeRefusals(gameId: string, take: (refused: RefusedGuess) => void): () => void {
  const earlier = refusedGuess(gameId).get();
  if (earlier) {
    refusedGuess(gameId).set(undefined);
    take(earlier);
  }
  boardsOnScreen.set(gameId, take);
  return () => boardsOnScreen.delete(gameId);
}

function remove(gameId: string, guess: UnsentGuess): void {
  if (held.get(gameId) === guess) held.delete(gameId);
  const kept = storedGuess(gameId).get();
  if (kept && guessId(gameId, kept) === guessId(gameId, guess)) storedGuess(gameId).set(undefined);
}

export const guesses: Tray<Record<string, UnsentGuess>> = {
  parcels: () =>
    [...held].map(([gameId, guess]) => ({
      id: guessId(gameId, guess),
      isAddressed: true,
      async send(signal) {
        keepBoard(await api.game.guess.mutate({ ...guess, gameId }, { signal }));
        remove(gameId, guess);
      },
      drop(error) {
        remove(gameId, guess);
        const take = boardsOnScreen.get(gameId) ?? refusedGuess(gameId).set;
        take({ ...guess, failure: failureOf(error) });
      },
    })),
  pack() {
    adoptGuesses();
    return held.size > 0 ? Object.fromEntries(held) : undefined;
  },
  unpack(packed) {
    for (const [gameId, guess] of Object.entries(packed)) queueGuess(gameId, guess);
  },
};
