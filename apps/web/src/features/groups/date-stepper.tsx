"use client";

import type { Day } from "@itsumoji/core/calendar";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { IconButton } from "../../ui/button";

interface Step {
  label: string;
  /** None at either end. */
  to: Day | undefined;
}

interface DateStepperProps {
  title: string;
  back: Step;
  forward: Step;
  onDay(day: Day): void;
}

export function DateStepper({ title, back, forward, onDay }: DateStepperProps) {
  // Not `disabled`, which would drop the keyboard's focus at either end.
  const step = ({ label, to }: Step, icon: typeof ChevronLeft) => (
    <IconButton icon={icon} label={label} aria-disabled={!to} onClick={() => to && onDay(to)} />
  );
  return (
    <div className="-my-2 flex items-center justify-between *:aria-disabled:opacity-30">
      {step(back, ChevronLeft)}
      <h2 aria-live="polite" className="text-center font-bold">
        {title}
      </h2>
      {step(forward, ChevronRight)}
    </div>
  );
}
