declare const self: ServiceWorkerGlobalScope;

/** The server words the message, in the player's language. */
interface Message {
  title: string;
  body: string;
  stop: string;
  path: string;
}

/** Either half is enough, so it works with no connection too. */
async function stopReminders(): Promise<void> {
  const subscription = await self.registration.pushManager.getSubscription();
  if (!subscription) return;
  await Promise.allSettled([
    subscription.unsubscribe(),
    fetch("/api/trpc/reminders.end", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ endpoint: subscription.endpoint }),
    }),
  ]);
}

async function openPuzzle(path: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window" });
  const open = tabs.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : self.clients.openWindow(path));
}

export function showReminders(): void {
  self.addEventListener("push", (event) => {
    if (!event.data) return;
    const { title, body, stop, path }: Message = event.data.json();
    const options = {
      body,
      icon: "/icon-192.png",
      // Today's takes the place of yesterday's, and still rings.
      tag: "reminder",
      renotify: true,
      data: path,
      actions: [{ action: "stop", title: stop }],
    };
    event.waitUntil(self.registration.showNotification(title, options));
  });

  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(
      event.action === "stop" ? stopReminders() : openPuzzle(event.notification.data),
    );
  });
}
