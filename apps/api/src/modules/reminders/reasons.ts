export type ReminderReason = "unknown-push-service" | "too-many-reminders";
