import type { Refusal as BrokenRule } from "@itsumoji/core/game";
import type { BaselineRefusal } from "@itsumoji/core/stats";
import type { UnreadableFile } from "@itsumoji/words/reader";
import type { AccountReason } from "./modules/accounts/reasons";
import type { ChallengeReason } from "./modules/challenges/reasons";
import type { CoachReason } from "./modules/coach/reasons";
import type { FeedbackReason } from "./modules/feedback/reasons";
import type { GroupReason } from "./modules/groups/reasons";
import type { EditingReason, ListReason } from "./modules/lists/reasons";
import type { ModerationReason } from "./modules/moderation/reasons";
import type { PlayReason } from "./modules/play/reasons";
import type { ReminderReason } from "./modules/reminders/reasons";
import type { RoundReason } from "./modules/rounds/reasons";
import type { StudioReason } from "./modules/studio/reasons";
import type { WordbookReason } from "./modules/wordbook/reasons";
import type { PlatformReason } from "./platform/reasons";

/** Why a call may be refused, by subject. The web app must have words for each. */
export interface Reasons {
  platform: PlatformReason;
  rules: BrokenRule["reason"];
  baselines: BaselineRefusal["reason"];
  files: UnreadableFile["problem"];
  accounts: AccountReason;
  challenges: ChallengeReason;
  coach: CoachReason;
  feedback: FeedbackReason;
  groups: GroupReason;
  lists: ListReason;
  moderation: ModerationReason;
  play: PlayReason;
  reminders: ReminderReason;
  rounds: RoundReason;
  editing: EditingReason;
  studio: StudioReason;
  wordbook: WordbookReason;
}

export type Reason = Reasons[keyof Reasons];
