import type { Module } from "../../platform/module";
import { findDueReminders, sendReminder } from "./jobs";

export const remindersModule: Module = { jobs: [findDueReminders, sendReminder] };
