"use client";

import { BUILT_IN_LISTS } from "@itsumoji/core/site";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "../platform/api";
import { useListName } from "../platform/lists";
import { defineText } from "../platform/text";
import { SelectField } from "./fields";

const useText = defineText({ en: "Word list", ja: "単語リスト" });

interface ListSelectProps {
  value: string;
  onChange(id: string): void;
  /** Offered after the public lists. */
  others?: readonly { id: string; name?: string }[];
  help?: ReactNode;
}

/** Chooses among the public lists. */
export function ListSelect({ value, onChange, others = [], help }: ListSelectProps) {
  const nameOf = useListName();
  const published = useQuery({ ...trpc.lists.all.queryOptions(), staleTime: 60_000 }).data;
  const offered = published ?? BUILT_IN_LISTS;
  const names = new Map([...offered, ...others].map((list) => [list.id, nameOf(list)]));
  return (
    <SelectField
      label={useText()}
      help={help}
      value={value}
      onChange={onChange}
      options={[...names]}
    />
  );
}
