import dynamic from "next/dynamic";
import type { ComponentType } from "react";

const Nothing = () => null;

/** A part that is fetched when it is first shown. With no network it is left out, and the page lives. */
export function lazyPart<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return dynamic(() => load().catch(() => Nothing), { ssr: false });
}
