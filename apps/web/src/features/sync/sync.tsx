"use client";

import { type ReactNode, useEffect } from "react";
import { keepInStep } from "./keep-in-step";
import { Notices } from "./notices";

/** Keeps this tab in step with the player's other tabs and devices, and says what went amiss. */
export function Sync({ children }: { children?: ReactNode }) {
  useEffect(keepInStep, []);
  return <Notices>{children}</Notices>;
}
