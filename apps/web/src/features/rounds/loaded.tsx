"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { isTemporary } from "../../platform/api";
import { defineText } from "../../platform/text";
import { ButtonLink } from "../../ui/button";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/states";
import { useRoundReasons } from "./round";
import { useRoundText } from "./text";

const useText = defineText({ en: "Your groups", ja: "グループの一覧" });

interface LoadedProps<T> {
  query: UseQueryResult<T, unknown>;
  children(data: T): ReactNode;
}

/** A page of a round. It stays while the network is away, and goes when its viewer is refused. */
export function Loaded<T>({ query: { data, error, refetch }, children }: LoadedProps<T>) {
  const [text, groups, reasons] = [useRoundText(), useText(), useRoundReasons()];
  if (data !== undefined && (!error || isTemporary(error))) return children(data);
  return (
    <Page title={text.round}>
      <Pending error={error} reasons={reasons} retry={refetch}>
        <ButtonLink href="/groups">{groups}</ButtonLink>
      </Pending>
    </Page>
  );
}
