import { SETTINGS, type Settings } from "@itsumoji/core/site";

export type Chosen = Partial<Settings>;

/** The settings in `to` that `from` lacks or has otherwise. */
export function changesBetween(from: Chosen, to: Chosen): Chosen {
  const changes = Object.entries(to).filter(
    ([key, value]) => Object.hasOwn(SETTINGS, key) && value !== from[key as keyof Settings],
  );
  return Object.fromEntries(changes);
}

/**
 * What to send to the account. After a first meeting, it is what changed here since the two last
 * `agreed`. At the first, the account's choices win and this browser's fill the gaps.
 */
export function toSend(agreed: Chosen | undefined, here: Chosen, account: Chosen): Chosen {
  const changedHere = agreed ? changesBetween(agreed, here) : here;
  return changesBetween(account, agreed ? changedHere : { ...changedHere, ...account });
}
