import { useCallback, useMemo, useState } from "react";
import { useSearch, useUsualList } from "../../platform/address";
import { type Position, readAddress, writeAddress } from "./position";

const UNDO_STEPS = 200;

export type Change = (edit: Partial<Position> | ((now: Position) => Partial<Position>)) => void;

const go = (search: string) => history.replaceState(null, "", location.pathname + search);

/** The position in the address bar, with undo. Undefined on the server. */
export function usePosition() {
  const list = useUsualList();
  const search = useSearch();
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
