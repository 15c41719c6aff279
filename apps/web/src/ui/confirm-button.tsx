"use client";

import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useState } from "react";
import { defineText } from "../platform/text";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { Notice, useErrorText } from "./states";

const useText = defineText({ en: { cancel: "Cancel" }, ja: { cancel: "キャンセル" } });

interface ConfirmButtonProps extends Omit<ComponentProps<typeof Button>, "children" | "onClick"> {
  /** The words on both buttons. */
  children: string;
  question: string;
  /** What will follow from it. */
  consequence: ReactNode;
  reasons?: Record<string, string>;
  onConfirm(): Promise<unknown>;
}

/** A button for something that cannot be undone. It asks first, and stays open if that fails. */
export function ConfirmButton(props: ConfirmButtonProps) {
  const { children, question, consequence, reasons, onConfirm, ...button } = props;
  const text = useText();
  const errorText = useErrorText();
  const [isOpen, setOpen] = useState(false);
  const action = useMutation({ mutationFn: () => onConfirm(), onSuccess: () => setOpen(false) });
  const close = () => {
    setOpen(false);
    action.reset();
  };
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && (
        <Dialog title={question} onClose={close}>
          <p className="text-sm">{consequence}</p>
          {action.error && <Notice tone="error">{errorText(action.error, reasons)}</Notice>}
          <div className="grid grid-cols-2 gap-2">
            <Button onClick={close}>{text.cancel}</Button>
            <Button variant="danger" disabled={action.isPending} onClick={() => action.mutate()}>
              {children}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
