"use client";

import { Field } from "../../ui/fields";

/** An instant as a `datetime-local` field holds it. */
export const asLocal = (date: Date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export const asInstant = (local: string) => (local ? new Date(local).toISOString() : undefined);

/** The last minute of the day so many days from now. */
export function inDays(days: number): string {
  const date = new Date();
  date.setDate(date.getDate() + days);
  date.setHours(23, 59);
  return asLocal(date);
}

interface TimeFieldProps {
  label: string;
  help?: string;
  required?: boolean;
  value: string;
  onChange(value: string): void;
}

export function TimeField({ label, help, onChange, ...input }: TimeFieldProps) {
  return (
    <Field label={label} help={help}>
      <input
        className="input"
        type="datetime-local"
        max="9999-12-31T23:59"
        onChange={({ target }) => onChange(target.value)}
        {...input}
      />
    </Field>
  );
}
