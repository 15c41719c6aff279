import { coverScreen, forgetPlayer } from "./forget-player";
import { sendAll } from "./outbox";
import { SLOW_MS, within } from "./patience";

/** Signs out with or without a connection: nobody may be kept signed in on a shared computer. */
export async function signOut(
  account: string | undefined,
  path = "/account?done=signed-out",
): Promise<void> {
  const forget = () => forgetPlayer({ account, cause: "here" }, path);
  coverScreen();
  // Unsent work has a moment to go first, which closing the tab cuts short.
  addEventListener("pagehide", forget);
  await within(SLOW_MS, sendAll()).catch(() => {});
  await forget();
}
