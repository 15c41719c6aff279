import { SLOW_MS, within } from "./patience";

/** This browser's address at its push service, if it has one. */
export async function pushSubscription(): Promise<PushSubscription | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration();
  return (await registration?.pushManager?.getSubscription()) ?? undefined;
}

/** No reminder reaches this browser afterwards, even if the server could not be told. */
export const unsubscribeFromPush = () =>
  within(
    SLOW_MS,
    pushSubscription().then((it) => it?.unsubscribe()),
  ).catch(() => false);
