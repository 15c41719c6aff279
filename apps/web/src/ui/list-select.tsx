"use client";

import { BUILT_IN_LISTS } from "@itsumoji/core/site";
import type { ReactNode } from "react";
import { useListName, usePublishedLists } from "../platform/lists";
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
  const offered = usePublishedLists() ?? BUILT_IN_LISTS;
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
