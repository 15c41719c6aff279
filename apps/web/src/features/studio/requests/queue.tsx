"use client";

import { type ReactNode, useState } from "react";
import { Badges } from "../../../ui/badges";
import { Section } from "../../../ui/page";
import { useRequestsText } from "./text";

interface QueueProps<T> {
  title: string;
  requests: readonly T[];
  keyOf(request: T): string;
  children(request: T, isWaiting: boolean): ReactNode;
}

/** A decided request keeps its row, so that a second click cannot land on the next one. */
export function Queue<T>({ title, requests, keyOf, children }: QueueProps<T>) {
  const { none } = useRequestsText();
  const [seen, setSeen] = useState(requests);
  const unseen = requests.filter((request) => !seen.some((it) => keyOf(it) === keyOf(request)));
  if (unseen.length > 0) setSeen([...seen, ...unseen]);
  return (
    <Section title={title}>
      {seen.length > 0 ? (
        <ol className="divide-y">
          {seen.map((request) => {
            const waiting = requests.find((it) => keyOf(it) === keyOf(request));
            return children(waiting ?? request, waiting !== undefined);
          })}
        </ol>
      ) : (
        <p className="text-sm text-soft">{none}</p>
      )}
    </Section>
  );
}

export function Item(props: {
  title: ReactNode;
  badges: (string | false)[];
  help?: string | null;
  /** Shown in place of the buttons, which keep their room. */
  outcome?: string | false;
  children: ReactNode;
}) {
  return (
    <li className="flex flex-wrap items-center justify-between gap-2 py-2">
      <div className="min-w-0 flex-1 basis-40">
        <p className="flex flex-wrap items-center gap-2">
          <b>{props.title}</b>
          <Badges items={props.badges} />
        </p>
        <p className="text-soft text-xs">{props.help}</p>
      </div>
      <div className="grid items-center *:col-start-1 *:row-start-1">
        <span role="status" className="text-center text-sm text-soft">
          {props.outcome}
        </span>
        <div className={`flex flex-wrap gap-1.5 ${props.outcome ? "invisible" : ""}`}>
          {props.children}
        </div>
      </div>
    </li>
  );
}
