"use client";

import { useEffect } from "react";
import { keepInStep } from "./keep-in-step";

/** Keeps this tab in step with the player's other tabs and devices. It draws nothing. */
export function Sync() {
  useEffect(keepInStep, []);
  return null;
}
