import type { Module } from "../platform/module";
import { accountsModule } from "./accounts/module";
import { challengesModule } from "./challenges/module";
import { coachModule } from "./coach/module";
import { feedbackModule } from "./feedback/module";
import { groupsModule } from "./groups/module";
import { listsModule } from "./lists/module";
import { playModule } from "./play/module";
import { playersModule } from "./players/module";
import { scheduleModule } from "./schedule/module";
import { statsModule } from "./stats/module";
import { studioModule } from "./studio/module";
import { wordbookModule } from "./wordbook/module";

/** In the order of their start-up work. */
export const modules: readonly Module[] = [
  accountsModule,
  playersModule,
  listsModule,
  scheduleModule,
  playModule,
  statsModule,
  studioModule,
  feedbackModule,
  coachModule,
  wordbookModule,
  groupsModule,
  challengesModule,
];
