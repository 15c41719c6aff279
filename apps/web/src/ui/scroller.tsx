import type { ReactNode } from "react";

/** A box for a wide or long table, which the keyboard can scroll too. */
export function Scroller({ label, children }: { label: string; children: ReactNode }) {
  return (
    <section
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the focus
      tabIndex={0}
      className="relative max-h-96 overflow-auto rounded-lg border bg-card"
    >
      {children}
    </section>
  );
}
