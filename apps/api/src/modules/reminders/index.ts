export { tieRemindersTo } from "./reminders";
