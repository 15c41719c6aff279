import { PATIENCE_MS, within } from "../../platform/patience";

/** Why push cannot work here. `failed` is a browser that has the parts, and no service behind them. */
type Obstacle = "home-screen" | "unsupported" | "blocked" | "failed";

export function obstacleHere(): Obstacle | undefined {
  if ("PushManager" in window && "Notification" in window && "serviceWorker" in navigator) {
    return Notification.permission === "denied" ? "blocked" : undefined;
  }
  // Only Safari on iOS has `standalone`, and it gives push to a site on the home screen.
  const isInSafari = "standalone" in navigator && !navigator.standalone;
  return isInSafari && isSecureContext ? "home-screen" : "unsupported";
}

async function subscribeWith(publicKey: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: publicKey };
  return pushManager.subscribe(options).catch(async () => {
    // One that was made with another key is in the way, as after the site's data was wiped.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}

/** Asks the player's leave, so it must follow a press. Undefined if they closed the question. */
export async function subscribe(publicKey: string) {
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return permission === "denied" ? "blocked" : undefined;
  // A first visit's worker has every script to fetch before it is ready.
  const made = await within(3 * PATIENCE_MS, subscribeWith(publicKey)).catch(() => undefined);
  const { endpoint, keys: { p256dh, auth } = {} } = made?.toJSON() ?? {};
  return endpoint && p256dh && auth ? { endpoint, keys: { p256dh, auth } } : "failed";
}
