"use client";

import { Check, Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { defineText } from "../platform/text";
import { Button } from "./button";
import { Dialog } from "./dialog";

const useText = defineText({
  en: { share: "Share", copied: "Copied", select: "Copy this text, then paste it anywhere." },
  ja: {
    share: "シェア",
    copied: "コピーしました",
    select: "この文をコピーして貼り付けてください。",
  },
});

type Outcome = "shared" | "copied" | "shown";

/** A phone's share sheet, else the clipboard, else the text itself. */
async function share(text: string): Promise<Outcome> {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
      return "shared";
    }
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "shared";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "shown";
  }
}

interface ShareButtonProps {
  text(): string;
  /** For a screen whose main button is another. */
  plain?: boolean;
  children?: ReactNode;
}

export function ShareButton(props: ShareButtonProps) {
  const text = useText();
  const [outcome, setOutcome] = useState<Outcome>();
  return (
    <>
      <Button
        variant={props.plain ? undefined : "primary"}
        onClick={async () => setOutcome(await share(props.text()))}
      >
        {outcome === "copied" ? <Check aria-hidden /> : <Share2 aria-hidden />}
        <span aria-live="polite">
          {outcome === "copied" ? text.copied : (props.children ?? text.share)}
        </span>
      </Button>
      {outcome === "shown" && (
        <Dialog title={text.share} onClose={() => setOutcome(undefined)}>
          <label className="flex flex-col gap-2 text-left text-sm">
            {text.select}
            <textarea
              readOnly
              className="input"
              rows={props.text().split("\n").length + 1}
              value={props.text()}
              ref={(area) => {
                // The dialog opens after this, and takes the focus as it does.
                requestAnimationFrame(() => area?.select());
              }}
            />
          </label>
        </Dialog>
      )}
    </>
  );
}
