"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { type GameExtras, GameExtrasContext } from "../features/game/extras";
import { Header } from "../features/navigation/header";
import { useCurrentList } from "../features/navigation/use-current-list";
import { OfflineSupport } from "../features/offline/offline-support";
import { Cover } from "../features/sync/cover";
import { queryClient } from "../platform/api";
import { runOutbox } from "../platform/outbox";
import { lazyPart } from "../ui/lazy";

const Settings = lazyPart(
  async () => (await import("../features/settings/settings-dialog")).SettingsDialog,
);
const Reminder = lazyPart(async () => (await import("../features/reminder/reminder")).Reminder);

const SettingsDialog = ({ onClose }: { onClose(): void }) => (
  <Settings onClose={onClose}>
    <Reminder list={useCurrentList()} />
  </Settings>
);

const Sync = lazyPart(async () => (await import("../features/sync/sync")).Sync);
const WhoIsHere = lazyPart(async () => (await import("../features/groups/who-is-here")).WhoIsHere);
const AnswerStar = lazyPart(async () => (await import("../features/words/word-card")).AnswerStar);

const extras: GameExtras = {
  Help: lazyPart(async () => (await import("../features/coach/buttons")).HelpButton),
  Review: lazyPart(async () => (await import("../features/coach/buttons")).ReviewButton),
  Reminder,
  WordCard: lazyPart(async () => (await import("../features/words/word-card")).WordCard),
  SuggestWord: lazyPart(
    async () => (await import("../features/feedback/feedback-buttons")).SuggestWord,
  ),
  AnswerActions: ({ game }) => (
    <div className="-mr-2 flex shrink-0 items-center">
      <AnswerStar game={game} />
    </div>
  ),
  ReportAnswer: lazyPart(
    async () => (await import("../features/feedback/feedback-buttons")).ReportAnswer,
  ),
};

/** A group's pages, a round's, a learner's, and those of a list with a random id, as a teacher's has. */
const CLASS_PAGES = /^\/(groups|rounds|words|learn|play\/[\da-f]{20})\b/;
/** These count for a class only if it plays their list. */
const GAME_PAGES = /^\/($|play\/)/;

/** Where the features meet. All that the first screen can do without is loaded when it is needed. */
export function Shell({ children }: { children: ReactNode }) {
  useEffect(runOutbox, []);
  const [path, list] = [usePathname(), useCurrentList()];
  return (
    <QueryClientProvider client={queryClient}>
      <Cover>
        <Header SettingsDialog={SettingsDialog} />
        <Sync>
          {CLASS_PAGES.test(path) ? (
            <WhoIsHere />
          ) : (
            GAME_PAGES.test(path) && <WhoIsHere list={list} />
          )}
        </Sync>
        <GameExtrasContext value={extras}>{children}</GameExtrasContext>
      </Cover>
      <OfflineSupport list={list} />
    </QueryClientProvider>
  );
}
