"use client";

import type { ReactNode } from "react";
import { Credited } from "../../ui/credit";

interface EndingProps {
  headline: string;
  /** Said after the headline, for a screen reader, which is taken straight to it. */
  spoken?: string;
  aside?: ReactNode;
  children: ReactNode;
}

/** The frame of any mode's ending, where the keys were. */
export function Ending({ headline, spoken, aside, children }: EndingProps) {
  return (
    <section data-result className="ending flex flex-col gap-2.5 px-2 pb-8">
      <div className="flex items-center justify-between gap-x-2">
        <h2
          tabIndex={-1}
          // The keys have just gone, and the focus with them.
          ref={focusIfLost}
          className="font-bold font-serif text-lg leading-snug outline-none"
        >
          {headline}
          {spoken && <span className="sr-only"> {spoken}</span>}
        </h2>
        {aside}
      </div>
      <Credited>{children}</Credited>
    </section>
  );
}

function focusIfLost(element: HTMLElement | null) {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}
