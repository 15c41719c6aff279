"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Pending } from "../../ui/states";
import { useReasons } from "./shared-text";

interface LoadedProps<T> {
  query: Pick<UseQueryResult<T, unknown>, "data" | "error"> & { refetch(): unknown };
  children(data: T): ReactNode;
}

export function Loaded<T>({ query, children }: LoadedProps<T>) {
  const reasons = useReasons();
  if (query.data !== undefined) return children(query.data);
  return <Pending error={query.error} reasons={reasons(query.error)} retry={query.refetch} />;
}
