const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 30_000;

interface Listeners {
  /** Anything may have changed while there was no stream. */
  onOpen(): void;
  onChange(what: string): void;
  /** The server turned the stream down, as it does when it no longer knows the player. */
  onRefused(): void;
  onLost(): void;
}

/**
 * Follows the server's "refetch" signals until the returned function is called. `EventSource`
 * gives up for good on an error status, as during a restart, so this does the reconnecting.
 */
export function followLive({ onOpen, onChange, onRefused, onLost }: Listeners): () => void {
  const stop = new AbortController();
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let delay = FIRST_RETRY_MS;

  function disconnect() {
    clearTimeout(timer);
    source?.close();
  }

  function connect() {
    disconnect();
    // Over HTTP/1.1 a browser has six connections to a site, which hidden tabs would use up.
    if (document.hidden) return;
    source = new EventSource("/api/live");
    source.addEventListener("open", () => {
      delay = FIRST_RETRY_MS;
      onOpen();
    });
    source.addEventListener("refetch", ({ data }) => onChange(data));
    source.addEventListener("error", () => {
      if (source?.readyState === EventSource.CLOSED) onRefused();
      if (delay === FIRST_RETRY_MS) onLost();
      disconnect();
      // Spread out, so that a restarted server is not met by every player at once.
      timer = setTimeout(connect, delay * (1 + Math.random()));
      delay = Math.min(2 * delay, LONGEST_RETRY_MS);
    });
  }

  document.addEventListener("visibilitychange", connect, stop);
  addEventListener("online", connect, stop);
  connect();
  return () => {
    stop.abort();
    disconnect();
  };
}
