"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import type { ReasonText } from "../platform/api";
import { useSingleMutation } from "../platform/single-mutation";
import { defineText } from "../platform/text";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { ErrorNotice } from "./states";

const useText = defineText({ en: { cancel: "Cancel" }, ja: { cancel: "キャンセル" } });

interface ConfirmProps {
  title: string;
  /** The label of the button that goes ahead. */
  verb: string;
  /** What will follow from it. */
  children: ReactNode;
  reasons?(error: unknown): ReasonText | undefined;
  action(): Promise<unknown>;
  onClose(): void;
}

/** Asks before something that cannot be undone, and stays open if that fails. */
export function Confirm({ title, verb, children, reasons, action, onClose }: ConfirmProps) {
  const text = useText();
  const { mutate, isPending, error } = useSingleMutation({
    mutationFn: () => action(),
    onSuccess: () => onClose(),
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="flex flex-col gap-3 text-sm">{children}</div>
      <ErrorNotice error={error} reasons={reasons?.(error)} />
      <div className="grid grid-cols-2 gap-2">
        <Button onClick={onClose}>{text.cancel}</Button>
        <Button variant="danger" disabled={isPending} onClick={() => mutate()}>
          {verb}
        </Button>
      </div>
    </Dialog>
  );
}

interface ConfirmButtonProps extends Omit<ComponentProps<typeof Button>, "children" | "onClick"> {
  /** The words on both buttons. */
  children: string;
  question: string;
  consequence: ReactNode;
  reasons?: ReasonText;
  onConfirm(): Promise<unknown>;
}

/** A button that opens a `Confirm`. */
export function ConfirmButton(props: ConfirmButtonProps) {
  const { children, question, consequence, reasons, onConfirm, ...button } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && (
        <Confirm
          title={question}
          verb={children}
          reasons={() => reasons}
          action={onConfirm}
          onClose={() => setOpen(false)}
        >
          <p>{consequence}</p>
        </Confirm>
      )}
    </>
  );
}
