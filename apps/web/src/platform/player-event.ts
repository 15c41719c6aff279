const events = new EventTarget();

/** Says that this browser may be somebody else: it has signed in, or has become a guest. */
export function announcePlayerChange(): void {
  events.dispatchEvent(new Event("change"));
}

export function onPlayerChange(listener: () => void, signal: AbortSignal): void {
  events.addEventListener("change", listener, { signal });
}
