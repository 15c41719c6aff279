import type { ApiInputs, ApiOutputs, AppRouter } from "@itsumoji/api";
import { QueryClient } from "@tanstack/react-query";
import { createTRPCClient, httpLink, isTRPCClientError } from "@trpc/client";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";

export type Inputs = ApiInputs;
export type Outputs = ApiOutputs;

/** What went wrong with a call. With no `code`, the server was never reached. */
export interface Failure {
  code?: string;
  reason?: string;
  detail?: unknown;
}

export function failureOf(error: unknown): Failure {
  return (isTRPCClientError(error) && (error.data as Failure | undefined)) || {};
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
      retry: (failures, error) => failures < 2 && navigator.onLine && isTemporary(error),
    },
    mutations: { networkMode: "always" },
  },
});

/** Direct calls: `await api.game.guess.mutate(…)`. */
export const api = createTRPCClient<AppRouter>({ links: [httpLink({ url: "/api/trpc" })] });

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
