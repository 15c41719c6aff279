export {
  asHost,
  asMember,
  findMember,
  isOwnList,
  type OpenGroup,
  openOwnGroup,
  requireRunning,
} from "./access";
export { hasMoreThanClasses } from "./device";
export { membersOf } from "./groups";
export { weakWords } from "./progress";
export { ranked } from "./ranking";
export { RESULT_NAMES } from "./results-csv";
export { nameKey, nickname, shownText } from "./shown-text";
export { announcerOf } from "./signals";
export { lockGroup } from "./sql";
export { releaseGroups, settleSharedClasses } from "./succession";
