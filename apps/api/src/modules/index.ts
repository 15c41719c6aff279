import type { Module } from "../platform/module";
import { accountsModule } from "./accounts/module";
import { feedbackModule } from "./feedback/module";
import { groupsModule } from "./groups/module";
import { listsModule } from "./lists/module";
import { moderationModule } from "./moderation/module";
import { playersModule } from "./players/module";
import { previewsModule } from "./previews/module";
import { remindersModule } from "./reminders/module";
import { roundsModule } from "./rounds/module";
import { siteModule } from "./site/module";
import { wordDataModule } from "./word-data/module";

/** The modules that do more than answer procedures, in the order of their start-up work. */
export const modules: readonly Module[] = [
  accountsModule,
  playersModule,
  listsModule,
  wordDataModule,
  feedbackModule,
  groupsModule,
  roundsModule,
  moderationModule,
  siteModule,
  previewsModule,
  remindersModule,
];
