"use client";

import { SelectField } from "../fields";
import { type Preview, useImportText } from "./text";

interface ReadingChoicesProps {
  asked: Preview["asked"];
  chosen: Readonly<Record<string, string>>;
  onChange(chosen: Record<string, string>): void;
}

/** Asks how kanji are read, where the file does not say and the dictionary has several ways. */
export function ReadingChoices({ asked, chosen, onChange }: ReadingChoicesProps) {
  const text = useImportText();
  if (asked.length === 0) return null;
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="font-bold">{text.whichReading}</legend>
      <p className="text-soft text-xs">{text.whichReadingHelp}</p>
      <div lang="ja" className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {asked.map(({ spelling, readings }) => (
          <SelectField
            key={spelling}
            label={spelling}
            value={chosen[spelling] ?? ""}
            onChange={(to) => onChange({ ...chosen, [spelling]: to })}
            options={readings}
          >
            <option value="">{text.uses.ignore}</option>
          </SelectField>
        ))}
      </div>
    </fieldset>
  );
}
