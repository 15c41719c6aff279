import { useEffect, useState } from "react";

/** Runs after the next frame has been laid out and painted. Gives a function that cancels it. */
export function afterFrame(run: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const frame = requestAnimationFrame(() => {
    timer = setTimeout(run);
  });
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** A value, one frame late. React can slice its own work, but not the layout that follows it. */
export function useFrameLater<T>(value: T): T {
  const [shown, setShown] = useState(value);
  useEffect(() => afterFrame(() => setShown(value)), [value]);
  return shown;
}

/** Counts up to `total`, one a frame, so that a long screen is no long task on a slow phone. */
export function useFrameCount(total: number): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (count < total) return afterFrame(() => setCount(count + 1));
  }, [count, total]);
  return count;
}
