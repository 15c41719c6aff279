import { useSearchParams } from "next/navigation";
import { useMemo, useState, useSyncExternalStore } from "react";
import { useSettings } from "../../platform/settings";
import { type Position, readAddress, writeAddress } from "./position";

const UNDO_STEPS = 200;

function subscribe(listener: () => void) {
  addEventListener("popstate", listener);
  return () => removeEventListener("popstate", listener);
}

/** The position in the address bar, with undo. Undefined on the server. */
export function usePosition() {
  const { list } = useSettings();
  // Offline, the page comes from a copy made with no query, so the address itself is the truth.
  // Next's hook is here to render again when a link changes it.
  useSearchParams();
  const search = useSyncExternalStore(
    subscribe,
    () => location.search,
    () => undefined,
  );
  const [earlier, setEarlier] = useState<string[]>([]);
  const position = useMemo(
    () => (search === undefined ? undefined : readAddress(search, list)),
    [search, list],
  );
  const go = (to: string, past: string[]) => {
    history.replaceState(null, "", location.pathname + to);
    setEarlier(past);
  };
  const last = earlier.at(-1);
  return {
    position,
    change(change: Partial<Position>) {
      const past = [...earlier.slice(-UNDO_STEPS), location.search];
      go(writeAddress({ ...readAddress(location.search, list), ...change }), past);
    },
    undo: last === undefined ? undefined : () => go(last, earlier.slice(0, -1)),
  };
}
