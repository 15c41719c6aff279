"use client";

import type { ReactNode } from "react";
import { defineText } from "../platform/text";
import { Credited } from "./credit";

export const useProductName = defineText({ en: "Itsumoji", ja: "いつもじ" });

export function DocumentTitle({ children }: { children: string }) {
  return <title>{`${children} · ${useProductName()}`}</title>;
}

interface PageProps {
  title: string;
  /** One sentence on what the page is for. */
  lead?: ReactNode;
  actions?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

/** The frame of every page but a game's. */
export function Page({ title, lead, actions, wide, children }: PageProps) {
  return (
    <main
      className={`mx-auto flex w-full flex-col gap-5 px-4 pt-5 pb-12 ${wide ? "max-w-6xl" : "max-w-2xl"}`}
    >
      <DocumentTitle>{title}</DocumentTitle>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
        <h1 className="min-w-0 font-bold font-serif text-2xl [overflow-wrap:anywhere]">{title}</h1>
        {actions && <div className="flex max-w-full flex-wrap gap-2">{actions}</div>}
        {lead && <p className="w-full text-sm text-soft">{lead}</p>}
      </div>
      <Credited>{children}</Credited>
    </main>
  );
}

export function Section(props: { title: ReactNode; actions?: ReactNode; children: ReactNode }) {
  return (
    <section className="card flex min-w-0 flex-col gap-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="font-bold">{props.title}</h2>
        {props.actions}
      </div>
      {props.children}
    </section>
  );
}
