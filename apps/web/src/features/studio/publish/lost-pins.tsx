"use client";

import { useSettings } from "../../../platform/settings";
import { formatDay } from "../../../platform/text";
import { Notice } from "../../../ui/states";
import type { Admin } from "../types";
import { usePublishText } from "./text";

/** The pins that a version would take off, since their words are not among its answers. */
export function LostPins({ pins }: { pins: Admin["versions"]["lostPins"] }) {
  const text = usePublishText();
  const { locale } = useSettings();
  if (pins.length === 0) return null;
  const lines = new Set(
    pins.map(({ word, day }) => text.lostPin(word, day && formatDay(day, locale))),
  );
  return (
    <Notice tone="error">
      {[...lines].map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Notice>
  );
}
