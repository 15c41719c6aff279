import { api } from "../../platform/api";

/** A player is waiting with a half-filled row. */
const PATIENCE_MS = 3000;

/** The list's words that are written so and begin with `reading`. None if the server is away. */
export async function wordsSpelt(
  list: string | undefined,
  length: number,
  spelling: string,
  reading: string,
): Promise<string[]> {
  if (!list) return [];
  const words = await api.words.bySpelling
    .query({ list, length, spelling }, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .catch(() => []);
  return words.filter((word) => word.startsWith(reading));
}
