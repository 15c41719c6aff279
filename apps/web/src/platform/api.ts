import type { ApiInputs, ApiOutputs, AppRouter, Reason, Reasons } from "@itsumoji/api";
import { QueryClient } from "@tanstack/react-query";
import { createTRPCClient, httpLink, isTRPCClientError } from "@trpc/client";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";
import { NoAnswer, patiently } from "./patience";
import { announcePlayerChange } from "./player-event";
import { endSession } from "./session-end";

export type Inputs = ApiInputs;
export type Outputs = ApiOutputs;

/** Words for every reason that the API has on these subjects, and for any others. */
export type ReasonText<Subject extends keyof Reasons = never> = Record<Reasons[Subject], string> &
  Partial<Record<Reason, string>>;

/** What went wrong with a call. With no `code`, the server was never reached. */
export interface Failure {
  code?: string;
  reason?: Reason;
  detail?: unknown;
}

/** A response that is not the API's own, such as a proxy's error page. */
export class BadResponse extends Error {
  constructor(readonly status: number) {
    super(`The server answered with status ${status}.`);
  }
}

const CODES: Record<number, string> = {
  404: "NOT_FOUND",
  413: "PAYLOAD_TOO_LARGE",
  429: "TOO_MANY_REQUESTS",
};

export function failureOf(error: unknown): Failure {
  if (isTRPCClientError(error))
    return (error.data as Failure | undefined) ?? failureOf(error.cause);
  return error instanceof BadResponse ? { code: CODES[error.status] ?? "SERVICE_UNAVAILABLE" } : {};
}

/** Whether the same call may work later: the network or the server failed, and nothing was refused. */
export function isTemporary(error: unknown): boolean {
  const { code } = failureOf(error);
  return !code || ["INTERNAL_SERVER_ERROR", "SERVICE_UNAVAILABLE", "TIMEOUT"].includes(code);
}

// One client for the tab. Nothing is fetched while rendering on the server, so none is shared there.
export const queryClient = new QueryClient({
  defaultOptions: {
    // "always" lets a call fail while offline, so that the screen can say so instead of waiting.
    queries: {
      networkMode: "always",
      refetchOnReconnect: true,
      retry: (failures, error) =>
        failures < 2 &&
        navigator.onLine &&
        isTemporary(error) &&
        !(error.cause instanceof NoAnswer),
    },
    mutations: { networkMode: "always" },
  },
});

/** A page that waits for a hung server would load for ever. The studio's queries may take long. */
function send(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const isQuick = init?.method === "GET" && !init.signal && !String(url).includes("/admin.");
  return isQuick ? patiently((signal) => fetch(url, { ...init, signal })) : fetch(url, init);
}

async function call(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  await endSession();
  const response = await send(url, init);
  // A mutation makes a stranger a guest.
  const isStranger = !queryClient.getQueryData(trpc.account.me.queryKey())?.playerId;
  if (init?.method === "POST" && isStranger) announcePlayerChange();
  // tRPC would report an error page as it does a lost connection.
  const isJson = response.headers.get("content-type")?.includes("json");
  // Whatever a proxy says of a missing upstream, the call itself was not refused.
  if (!response.ok && !isJson)
    throw new BadResponse(response.status === 404 ? 502 : response.status);
  return response;
}

/** Direct calls: `await api.game.guess.mutate(…)`. */
export const api = createTRPCClient<AppRouter>({
  links: [httpLink({ url: "/api/trpc", fetch: call })],
});

/** Options for React Query: `useQuery(trpc.stats.get.queryOptions(…))`. */
export const trpc = createTRPCOptionsProxy<AppRouter>({ client: api, queryClient });

export function deviceTimeZone(): string {
  // A page's first date format loads locale data, which holds up the first screen.
  const timeZone =
    globalThis.Temporal?.Now.timeZoneId() ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (/^[a-z]/i.test(timeZone ?? "") && timeZone !== "Etc/Unknown") return timeZone;
  // Some devices know only their offset. In these names, as in getTimezoneOffset, west is positive.
  const hours = Math.max(-14, Math.min(12, Math.round(new Date().getTimezoneOffset() / 60)));
  return `Etc/GMT${hours < 0 ? hours : `+${hours}`}`;
}
