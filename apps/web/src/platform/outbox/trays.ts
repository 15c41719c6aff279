import { stored } from "../storage";
import { guesses } from "./guesses";
import { practice } from "./practice";
import type { Tray } from "./queue";
import { ratings } from "./ratings";
import { reviews } from "./reviews";
import { settings } from "./settings";

/** Every kind of unsent work, the most urgent first. The names are stored. */
const TRAYS: Record<string, Tray<unknown>> = { guesses, settings, practice, ratings, reviews };

export const parcels = () => Object.values(TRAYS).flatMap((tray) => tray.parcels());

const leftBy = (account: string) =>
  stored<Record<string, unknown>>(`left.unsent.${account}`, (value) => value instanceof Object);

/** Keeps the unsent work for an account's return, and says whether there was any. */
export function setAside(account: string): boolean {
  const packed = Object.entries(TRAYS).map(([name, tray]) => [name, tray.pack()]);
  const work = packed.filter(([, contents]) => contents !== undefined);
  if (work.length > 0) leftBy(account).set(Object.fromEntries(work));
  return work.length > 0;
}

export function takeBack(account: string): void {
  const work = leftBy(account).get();
  if (!work) return;
  leftBy(account).set(undefined);
  for (const [name, contents] of Object.entries(work)) TRAYS[name]?.unpack(contents);
}
