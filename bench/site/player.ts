import { createHmac } from "node:crypto";
import type { Pool } from "undici";
import { runSql } from "../../apps/api/src/testing/postgres";
import { listWords } from "../../packages/words/src";
import { SECRET } from "./server";

export interface Board {
  id: string;
  status: string;
  rows: { word: string }[];
}

export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
  ) {
    super(`${status} ${reason}`);
  }
}

interface Request {
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly body?: string;
}

export const posting = (path: string, input: unknown): Request => ({
  method: "POST",
  path,
  body: JSON.stringify(input),
});

export const asking = (procedure: string, input: unknown): Request => ({
  method: "GET",
  path: `/api/trpc/${procedure}?input=${encodeURIComponent(JSON.stringify(input))}`,
});

/** A simulated player, with a cookie and an address of their own. */
export class Player {
  readonly #address: string;

  constructor(
    private readonly http: Pool,
    number: number,
    public cookie = "",
  ) {
    // Only named in a header, as a proxy would. The range is set aside for benchmarks.
    this.#address = `198.18.${(number >> 8) & 255}.${number & 255}`;
  }

  get headers() {
    return {
      cookie: this.cookie,
      "x-forwarded-for": this.#address,
      "content-type": "application/json",
    };
  }

  async post(path: string, input: unknown) {
    return JSON.parse(await (await this.#send(posting(path, input))).text());
  }

  async mutate<T = Board>(procedure: string, input: unknown): Promise<T> {
    return (await this.post(`/api/trpc/${procedure}`, input)).result.data;
  }

  async query<T = Board>(procedure: string, input: unknown): Promise<T> {
    return JSON.parse(await (await this.#send(asking(procedure, input))).text()).result.data;
  }

  /** Drops the answer unread. Parsing a large one would delay the others who are timed here. */
  async fetch(request: Request): Promise<void> {
    for await (const _chunk of await this.#send(request));
  }

  async #send(request: Request) {
    const { statusCode, headers, body } = await this.http.request({
      ...request,
      headers: this.headers,
    });
    const set = [headers["set-cookie"] ?? []].flat().filter((cookie) => !/max-age=0/i.test(cookie));
    if (set.length > 0) this.cookie = set.map((cookie) => cookie.split(";")[0]).join("; ");
    if (statusCode === 200) return body;
    const answer = JSON.parse(await body.text());
    throw new Refused(statusCode, answer.error?.data?.reason ?? answer.code);
  }
}

/** The cookie of the signed-in account with this number. */
export function sessionCookie(number: number): string {
  const token = `token${number}`;
  const signature = createHmac("sha256", SECRET).update(token).digest("base64");
  return `itsumoji.session_token=${encodeURIComponent(`${token}.${signature}`)}`;
}

/** Stores signed-in accounts directly: signing each up would only measure the password hash. */
export async function storeAccounts(databaseUrl: string, from: number, to: number): Promise<void> {
  const each = `FROM generate_series(${from}, ${to - 1}) n`;
  await runSql(
    databaseUrl,
    `INSERT INTO "User" (id, name, email, "updatedAt")
       SELECT 'user' || n, 'Player ' || n, n || '@example.org', now() ${each};
     INSERT INTO "Session" (id, token, "userId", "expiresAt", "updatedAt")
       SELECT 'session' || n, 'token' || n, 'user' || n, now() + interval '9 days', now() ${each};
     INSERT INTO "Player" (id, "userId", "timeZone", "zoneChangedAt")
       SELECT md5(n::text)::uuid, 'user' || n, 'UTC', now() - interval '9 days' ${each}`,
  );
}

/** For each list, six allowed words that are never the answer. */
export const MISSES = Object.fromEntries(
  (["ja", "en"] as const).map((list) => {
    const { guesses, answers } = listWords(list);
    const taken = new Set(answers);
    return [list, guesses.filter((word) => !taken.has(word)).slice(0, 6)];
  }),
) as Record<"ja" | "en", string[]>;
