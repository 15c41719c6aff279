"use client";

import { TextField } from "../../../ui/fields";
import { usePublishText } from "./text";

/** The note that is kept with a new version, whether it is published or rolled back to. */
export function NoteField(props: { value: string; onChange(value: string): void }) {
  const text = usePublishText();
  return <TextField label={text.note} help={text.effect} maxLength={500} {...props} />;
}
