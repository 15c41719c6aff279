import { coverScreen, forgetPlayer } from "../../platform/forget-player";
import { sendAll } from "../../platform/outbox";
import { SLOW_MS, within } from "../../platform/patience";

/** Signs out with or without a connection: nobody may be kept signed in on a shared computer. */
export async function signOut(account: string | undefined): Promise<void> {
  const forget = () => forgetPlayer({ account, cause: "here" }, "/account?done=signed-out");
  coverScreen();
  // Unsent work has a moment to go first, which closing the tab cuts short.
  addEventListener("pagehide", forget);
  await within(SLOW_MS, sendAll()).catch(() => {});
  await forget();
}
