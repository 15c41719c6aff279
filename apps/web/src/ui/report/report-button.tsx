"use client";

import { Flag } from "lucide-react";
import { useState } from "react";
import { defineText } from "../../platform/text";
import { type Place, ReportDialog } from "./report-dialog";

const useText = defineText({ en: { report: "Report" }, ja: { report: "通報" } });

/** For any page that shows what other players wrote. The server says what that is. */
export function ReportButton({
  place,
  label,
  className = "",
}: {
  place: Place;
  label?: string;
  className?: string;
}) {
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={`inline-flex min-h-9 shrink-0 items-center gap-1 px-1 text-soft text-xs hover:text-ink ${className}`}
        onClick={() => setOpen(true)}
      >
        <Flag aria-hidden className="size-3.5" />
        {label ?? text.report}
      </button>
      {isOpen && <ReportDialog place={place} onClose={() => setOpen(false)} />}
    </>
  );
}
