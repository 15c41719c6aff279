import { useSearchParams } from "next/navigation";
import { useCallback, useMemo, useState, useSyncExternalStore } from "react";
import { useSettings } from "../../platform/settings";
import { type Position, readAddress, writeAddress } from "./position";

const UNDO_STEPS = 200;

export type Change = (edit: Partial<Position> | ((now: Position) => Partial<Position>)) => void;

const go = (search: string) => history.replaceState(null, "", location.pathname + search);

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
  const change = useCallback<Change>(
    (edit) => {
      const from = location.search;
      const now = readAddress(from, list);
      go(writeAddress({ ...now, ...(typeof edit === "function" ? edit(now) : edit) }));
      setEarlier((past) => [...past.slice(-UNDO_STEPS), from]);
    },
    [list],
  );
  const undo = () => {
    go(earlier.at(-1) ?? location.search);
    setEarlier(earlier.slice(0, -1));
  };
  return { position, change, undo: earlier.length > 0 ? undo : undefined };
}
