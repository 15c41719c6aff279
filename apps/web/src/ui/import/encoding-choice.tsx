"use client";

import { ENCODINGS } from "@itsumoji/core/decode";
import { SelectField } from "../fields";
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
    <SelectField
      label={text.encoding}
      className="input sm:max-w-xs"
      value={chosen ?? ""}
      onChange={(to) => onChange(ENCODINGS.find((name) => name === to))}
      options={ENCODINGS}
    >
      <option value="">{text.detected(chosen ? null : used)}</option>
    </SelectField>
  );
}
