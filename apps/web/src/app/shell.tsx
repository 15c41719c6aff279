"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { type GameExtras, GameExtrasContext } from "../features/game/extras";
import { Header } from "../features/navigation/header";
import { useCurrentList } from "../features/navigation/use-current-list";
import { OfflineSupport } from "../features/offline/offline-support";
import { queryClient } from "../platform/api";

const SettingsDialog = dynamic(() =>
  import("../features/settings/settings-dialog").then((module) => module.SettingsDialog),
);

const extras: GameExtras = {};

/** Where the features meet. All that the first screen can do without is loaded when it is needed. */
export function Shell({ children }: { children: ReactNode }) {
  return (
    <QueryClientProvider client={queryClient}>
      <Header SettingsDialog={SettingsDialog} />
      <GameExtrasContext value={extras}>{children}</GameExtrasContext>
      <OfflineSupport list={useCurrentList()} />
    </QueryClientProvider>
  );
}
