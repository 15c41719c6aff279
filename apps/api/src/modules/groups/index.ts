export { nickname, shownText } from "./shown-text";
export { releaseGroups } from "./succession";
