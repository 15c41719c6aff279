import { useSyncExternalStore } from "react";

/** The clock is read each second, since a timer set for hours ahead would sleep with the device. */
function everySecond(tick: () => void) {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

/** Whether this device's clock has reached a time. */
export function useIsPast(time: number): boolean {
  return useSyncExternalStore(
    everySecond,
    () => Date.now() >= time,
    () => false,
  );
}
