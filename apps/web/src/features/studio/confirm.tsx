"use client";

import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useAction } from "./calls";
import { useStudioText } from "./shared-text";

interface ConfirmProps {
  title: string;
  /** The button's label. */
  verb: string;
  action(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Asks before a change that players feel at once. */
export function Confirm({ title, verb, action, onClose, children }: ConfirmProps) {
  const { cancel } = useStudioText();
  const { run, isPending, notice } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="flex flex-col gap-3 text-sm">{children}</div>
      {notice}
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>{cancel}</Button>
        <Button
          variant="primary"
          disabled={isPending}
          onClick={async () => (await run(action)) && onClose()}
        >
          {verb}
        </Button>
      </div>
    </Dialog>
  );
}
