"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { defineText } from "../platform/text";
import { IconButton } from "./button";
import { Credited } from "./credit";

const useText = defineText({ en: { close: "Close" }, ja: { close: "閉じる" } });

interface DialogProps {
  title: ReactNode;
  onClose(): void;
  wide?: boolean;
  children: ReactNode;
}

/** Open while it is mounted: a sheet on a phone, a centred box on a desktop. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const text = useText();

  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    // The browser gives focus back on close, but not when the element is simply removed.
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      className={wide ? "dialog wide" : "dialog"}
      aria-labelledby={heading}
      onClose={(event) => event.target === dialog.current && onClose()}
      onMouseDown={(event) => event.target === dialog.current && onClose()}
    >
      <div className="sticky top-0 z-10 flex items-center justify-between gap-2 bg-paper py-2 pr-2 pl-5">
        <h2 id={heading} className="min-w-0 font-bold font-serif text-lg [overflow-wrap:anywhere]">
          {title}
        </h2>
        <IconButton icon={X} label={text.close} onClick={onClose} />
      </div>
      <div className="flex flex-col gap-4 px-5 pb-5">
        <Credited>{children}</Credited>
      </div>
    </dialog>
  );
}
