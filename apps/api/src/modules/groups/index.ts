export { type Caller, isClass, lockGroup, type OpenGroup, openGroup, openOwnGroup } from "./access";
export { readInviteCode } from "./invite-code";
export { CLASS_FILE_LIMITS } from "./quotas";
export { RESULT_NAMES } from "./results-csv";
export { nameKey, nickname, shownText } from "./shown-text";
export { announcerOf, notifyGroup } from "./signals";
export { releaseGroups } from "./succession";
