import { api, queryClient, trpc } from "../api";
import { changeSettings, chosenSettings } from "../settings";
import { withDefaults } from "../settings-format";
import { stored } from "../storage";
import { storedAccount } from "../stored-account";
import type { Tray } from "./queue";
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

const unsent = () => changesBetween(agreed.get() ?? {}, chosenHere());

/** Counted, so that news which comes during an exchange leads to another. */
let [newsHeard, newsFetched] = [0, 0];

/** The account's settings may have changed elsewhere. */
export function expectSettings(): void {
  newsHeard++;
}

/** Sends this browser's changes, and takes the account's. */
async function exchange(signal: AbortSignal): Promise<void> {
  const [before, base, news] = [chosenHere(), agreed.get(), newsHeard];
  let account = await api.player.settings.query(undefined, { signal });
  const changes = toSend(base, before, account);
  if (!isEmpty(changes)) account = await api.player.saveSettings.mutate(changes, { signal });
  newsFetched = news;
  // What the player changed during these calls stays, and goes with the next run.
  const now = chosenHere();
  const incoming = changesBetween(now, { ...account, ...changesBetween(before, now) });
  if (!isEmpty(incoming)) changeSettings(incoming);
  // A change that the server passed over, as an older one would a new setting, is not sent again.
  agreed.set({ ...changes, ...account });
}

function giveUp(): void {
  newsFetched = newsHeard;
  agreed.set(chosenHere());
}

/** A stranger's settings wait, as sending them would make a guest of someone who has not played. */
const isKnown = () =>
  Boolean(storedAccount.get() ?? queryClient.getQueryData(trpc.account.me.queryKey())?.playerId);

/** A guest's are kept on the server too: Safari empties a site's storage after a week away. */
export const settings: Tray<Chosen> = {
  parcels: () =>
    isKnown() && (newsHeard > newsFetched || !isEmpty(unsent()))
      ? [{ id: "settings", send: exchange, drop: giveUp }]
      : [],
  pack: () => (agreed.get() && !isEmpty(unsent()) ? unsent() : undefined),
  unpack(changes) {
    // These alone count as changed here, and so win over the account's.
    const others = Object.entries(chosenHere()).filter(([name]) => !(name in changes));
    agreed.set(Object.fromEntries(others));
    changeSettings(changes);
  },
};
