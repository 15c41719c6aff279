"use client";

import type { LanguageId } from "@itsumoji/core/language";
import { FileSpreadsheet } from "lucide-react";
import { useState } from "react";
import { Button } from "../button";
import { TextAreaField } from "../fields";
import { useImportText } from "./text";

const EXAMPLES = { ja: "宿題[しゅくだい]  homework", en: "crane  a tall bird" };

interface SourcePickerProps {
  language: LanguageId;
  limits: { bytes: number; rows: number };
  pasted: string;
  onPaste(text: string): void;
  onPick(file: File): void;
}

export function SourcePicker({ language, limits, pasted, onPaste, onPick }: SourcePickerProps) {
  const text = useImportText();
  const [isOver, setOver] = useState(false);
  return (
    <>
      {/* The input covers the whole box, so the browser itself takes a dropped file. */}
      <div
        className={`relative flex flex-col items-center gap-2 rounded-xl border-2 border-dashed px-4 py-7 text-center outline-accent has-focus-visible:outline-2 ${isOver ? "border-accent bg-wash" : "border-edge"}`}
      >
        <FileSpreadsheet aria-hidden className="size-8 text-soft" />
        <p aria-hidden className="flex flex-wrap items-center justify-center gap-2 text-sm">
          <span className="button primary">{text.choose}</span>
          <span className="pointer-coarse:hidden">{text.drop}</span>
        </p>
        <p className="text-soft text-xs">{text.formats(limits.bytes, limits.rows)}</p>
        <input
          type="file"
          aria-label={text.choose}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onChange={({ target }) => {
            const file = target.files?.[0];
            setOver(false);
            if (file) onPick(file);
            // The same file, once mended, must count as a change.
            target.value = "";
          }}
        />
      </div>
      <TextAreaField
        label={text.paste}
        rows={4}
        lang={language}
        placeholder={EXAMPLES[language]}
        value={pasted}
        onChange={onPaste}
      />
      <Button
        className="self-start"
        disabled={!pasted.trim()}
        onClick={() => onPick(new File([pasted], text.pasted))}
      >
        {text.preview}
      </Button>
    </>
  );
}
