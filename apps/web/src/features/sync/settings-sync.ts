import { api } from "../../platform/api";
import { changeSettings, chosenSettings } from "../../platform/settings";
import { withDefaults } from "../../platform/settings-format";
import { stored } from "../../platform/storage";
import { type Chosen, changesBetween, toSend } from "./settings-merge";

/** The account's settings when this browser last heard of them. */
const agreed = stored<Chosen>("account-settings", (value) => value instanceof Object);

const isEmpty = (changes: Chosen) => Object.keys(changes).length === 0;

/** Without any damaged value, which would have the server refuse the rest with it. */
function chosenHere(): Chosen {
  const chosen = chosenSettings.get() ?? {};
  const valid = Object.entries(withDefaults(chosen, "en"));
  return Object.fromEntries(valid.filter(([key, value]) => chosen[key as keyof Chosen] === value));
}

export const hasUnsentSettings = () => !isEmpty(changesBetween(agreed.get() ?? {}, chosenHere()));

export async function syncSettings(): Promise<void> {
  const [before, base] = [chosenHere(), agreed.get()];
  let account = await api.player.settings.query();
  const changes = toSend(base, before, account);
  if (!isEmpty(changes)) account = await api.player.saveSettings.mutate(changes);
  // What the player changed during these calls stays, and goes with the next run.
  const now = chosenHere();
  const incoming = changesBetween(now, { ...account, ...changesBetween(before, now) });
  if (!isEmpty(incoming)) changeSettings(incoming);
  agreed.set(account);
}
