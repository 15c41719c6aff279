export { type Caller, isClass, lockGroup, type OpenGroup, openGroup, openOwnGroup } from "./access";
export { csvText, RESULT_NAMES } from "./csv";
export { nickname, shownText } from "./shown-text";
export { releaseGroups } from "./succession";
