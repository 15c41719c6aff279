import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export function Rows({ children }: { children: ReactNode }) {
  return <ul className="-my-2 flex flex-col divide-y">{children}</ul>;
}

interface RowProps {
  /** A row with none belongs to the one above. */
  icon?: LucideIcon;
  title: ReactNode;
  detail?: ReactNode;
  /** What can be done about it. */
  children?: ReactNode;
}

export function Row({ icon: Icon, title, detail, children }: RowProps) {
  return (
    <li className="flex min-h-14 items-center gap-3 py-2">
      <span className="w-5 shrink-0">
        {Icon && <Icon aria-hidden className="size-5 text-soft" />}
      </span>
      <div className="min-w-0 flex-1 [overflow-wrap:anywhere]">
        <p className="font-medium text-sm">{title}</p>
        {detail && <p className="text-soft text-xs">{detail}</p>}
      </div>
      {children && <div className="shrink-0">{children}</div>}
    </li>
  );
}
