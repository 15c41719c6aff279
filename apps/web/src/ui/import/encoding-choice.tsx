"use client";

import { ENCODINGS } from "@itsumoji/core/decode";
import { Field } from "../fields";
import { type Upload, useImportText } from "./text";

interface EncodingChoiceProps {
  chosen: Upload["encoding"];
  /** What the file was read in, if it could be. */
  used: string | null;
  onChange(encoding: Upload["encoding"]): void;
}

export function EncodingChoice({ chosen, used, onChange }: EncodingChoiceProps) {
  const text = useImportText();
  return (
    <Field label={text.encoding}>
      <select
        className="input sm:max-w-xs"
        value={chosen ?? ""}
        onChange={({ target }) => onChange(ENCODINGS.find((name) => name === target.value))}
      >
        <option value="">{text.detected(chosen ? null : used)}</option>
        {ENCODINGS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </Field>
  );
}
