"use client";

import { type UseQueryResult, useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { failureOf, type Outputs, queryClient, trpc } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { download } from "../../ui/download";
import { Failed, Loading, Notice, useErrorText } from "../../ui/states";
import { useStudioText } from "./shared-text";

export type Admin = Outputs["admin"];
export type StudioList = Admin["lists"]["all"][number];

export const refreshStudio = () => queryClient.invalidateQueries(trpc.admin.pathFilter());

export function useReasons() {
  const { reasons } = useStudioText();
  return (error?: unknown) => reasons(failureOf(error).detail ?? {});
}

/** Runs a curator's changes. The screen is refreshed after each, also after a refusal. */
export function useAction() {
  const errorText = useErrorText();
  const reasons = useReasons();
  const { mutateAsync, isPending, error, reset } = useMutation({
    mutationFn: (action: () => Promise<unknown>) => action(),
    onSettled: refreshStudio,
  });
  return {
    /** Resolves with whether it worked. */
    run: (action: () => Promise<unknown>) =>
      mutateAsync(action).then(
        () => true,
        () => false,
      ),
    isPending,
    reset,
    notice: error && <Notice tone="error">{errorText(error, reasons(error))}</Notice>,
  };
}

interface LoadedProps<T> {
  query: Pick<UseQueryResult<T, unknown>, "data" | "error"> & { refetch(): unknown };
  children(data: T): ReactNode;
}

export function Loaded<T>({ query, children }: LoadedProps<T>) {
  const reasons = useReasons();
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return <Failed error={query.error} reasons={reasons(query.error)} retry={query.refetch} />;
}

export function Time({ at }: { at: string }) {
  const { locale } = useSettings();
  return (
    <time dateTime={at}>
      {new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" })}
    </time>
  );
}

export function saveFile(name: string, base64: string): void {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
  download(name, bytes, name.endsWith(".csv") ? "text/csv" : "application/octet-stream");
}
