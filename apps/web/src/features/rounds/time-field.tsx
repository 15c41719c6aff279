"use client";

import type { ComponentProps } from "react";
import { TextField } from "../../ui/fields";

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

export const TimeField = (props: ComponentProps<typeof TextField>) => (
  <TextField type="datetime-local" max="9999-12-31T23:59" {...props} />
);
